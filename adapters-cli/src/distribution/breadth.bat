@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "LIB=%~dp0..\lib"
rem The JVM refuses two collectors, so ours is for those who give no options of their own.
set "COLLECTOR=-XX:+UseParallelGC -XX:MaxNewSize=128m"
if defined JAVA_OPTS set "COLLECTOR="
if defined JAVA_TOOL_OPTIONS set "COLLECTOR="
if defined JDK_JAVA_OPTIONS set "COLLECTOR="
if defined _JAVA_OPTIONS set "COLLECTOR="
"%JAVA%" "@%LIB%\jvm.options" %COLLECTOR% "-Dbreadth.home=%~dp0.." %JAVA_OPTS% -jar "%LIB%\breadth.jar" %*
exit /b %ERRORLEVEL%
