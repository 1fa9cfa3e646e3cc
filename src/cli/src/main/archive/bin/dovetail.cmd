@echo off
rem Runs Dovetail from the folder that this script came in.
setlocal
set "DOVETAIL_JAVA=java"
if defined JAVA_HOME set "DOVETAIL_JAVA=%JAVA_HOME%\bin\java.exe"
rem Windows Terminal understands colours and progress bars; the older console does not.
if not defined WT_SESSION if not defined TERM set "TERM=dumb"
"%DOVETAIL_JAVA%" -XX:FreqInlineSize=60 -XX:InlineSmallCode=500 -Xlog:disable -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow %DOVETAIL_OPTS% -jar "%~dp0..\lib\dovetail.jar" %*
exit /b %ERRORLEVEL%
