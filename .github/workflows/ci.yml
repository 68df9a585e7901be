name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # .ci/compatibility builds the last release.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install Maven 3.10, with the Maven that the runner has
        working-directory: ${{ runner.temp }}
        run: |
          mvn -B -q dependency:copy -Dartifact=org.apache.maven:apache-maven:3.10.3:tar.gz:bin -DoutputDirectory=.
          tar xzf apache-maven-*.tar.gz
          echo "$PWD/apache-maven-3.10.3/bin" >>"$GITHUB_PATH"
      - run: .ci/run
