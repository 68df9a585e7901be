import json, subprocess

helper = subprocess.Popen(["breadth", "batch", "-"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, encoding="utf-8")

def ask(line):
    print(line, file=helper.stdin, flush=True)
    return json.loads(helper.stdout.readline())

print(ask("line --from 5 --to 17")["steps"])
