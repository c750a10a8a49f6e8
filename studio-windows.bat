@echo off
rem Double-click this on Windows to open the studio, in the folder "Spy nights" in Documents.
setlocal
if not exist "%~dp0run.py" (
  echo Unpack the whole ZIP file first, with "Extract All", and then open this file in the new folder.
  goto failed
)
rem Each is tried, since "python" may be only a signpost to the Microsoft Store.
set "python="
for %%P in (py python python3) do call :try %%P
if not defined python (
  echo spypress needs Python 3.11 or newer, from https://www.python.org/downloads/
  goto failed
)
%python% "%~dp0run.py" double-click %*
if %errorlevel%==0 exit /b 0

:failed
rem Otherwise the window would close before the reason could be read.
pause
exit /b 1

:try
if defined python exit /b 0
%1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 set "python=%1"
exit /b 0
