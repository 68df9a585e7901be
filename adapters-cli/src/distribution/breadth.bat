@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:MaxRAMPercentage=85 "-Dbreadth.home=%~dp0.." %JAVA_OPTS% -jar "%~dp0..\lib\breadth.jar" %*
exit /b %ERRORLEVEL%
