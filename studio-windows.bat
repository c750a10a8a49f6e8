@echo off
rem Double-click this on Windows to open the studio, in the folder "Spy nights" in Documents.
setlocal
if not exist "%~dp0run.py" (
  echo Unpack the whole ZIP file first, with "Extract All", and then open this file in the new folder.
  goto failed
)
rem Each is tried, since "python" may be only a signpost to the Microsoft Store.
for %%P in (py python python3) do (
  %%P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && set "python=%%P" && goto found
)
echo spypress needs Python 3.11 or newer, from https://www.python.org/downloads/
goto failed

:found
%python% "%~dp0run.py" double-click %* && exit /b 0

:failed
rem Otherwise the window would close before the reason could be read.
pause
exit /b 1
