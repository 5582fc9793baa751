@echo off
rem Starts sqlferry. docs\install.md lists the variables that it reads.
setlocal

set "SQLFERRY_JAVA=java.exe"
if defined JAVA_HOME set "SQLFERRY_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined SQLFERRY_HOME set "SQLFERRY_HOME=%~dp0.."

if not defined SQLFERRY_CACHE set "SQLFERRY_CACHE=%LOCALAPPDATA%\sqlferry"

set "SQLFERRY_CLASSES=%SQLFERRY_HOME%\sqlferry.jar"
if defined SQLFERRY_RULES set "SQLFERRY_CLASSES=%SQLFERRY_CLASSES%;%SQLFERRY_RULES%"

rem The optimising compiler pays for itself only in a long run.
set "SQLFERRY_TIER=1"
for %%c in (lsp copy reconcile) do if "%~1"=="%%c" set "SQLFERRY_TIER=4"

"%SQLFERRY_JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseParallelGC -XX:MaxRAMPercentage=50 -XX:InitialRAMPercentage=6 -XX:MaxTenuringThreshold=1 -XX:YoungGenerationSizeSupplement=0 -XX:YoungGenerationSizeIncrement=5 -XX:TieredStopAtLevel=%SQLFERRY_TIER% %SQLFERRY_JAVA_OPTS% "-Dsqlferry.cache=%SQLFERRY_CACHE%" -cp "%SQLFERRY_CLASSES%" dev.sqlferry.cli.Main %*
if %ERRORLEVEL% LEQ 3 exit /b %ERRORLEVEL%
echo sqlferry: could not run Java; install Java 17 or later, and put it on PATH or set JAVA_HOME 1>&2
exit /b 3
