@echo off
rem Double-click this file to open Tomarigi. It finds Python 3.11 or newer, and runs run.py.
setlocal DisableDelayedExpansion
if not exist "%~dp0run.py" goto in_a_zip

set "python="
call :try py.exe -3
call :try python.exe
call :try python3.exe
rem The installer leaves Python off the PATH unless it is asked.
for /d %%D in ("%LocalAppData%\Programs\Python\Python3*") do call :try "%%~D\python.exe"
for /d %%D in ("%LocalAppData%\Python\pythoncore-3*") do call :try "%%~D\python.exe"
for /d %%D in ("%ProgramFiles%\Python3*") do call :try "%%~D\python.exe"
if not defined python goto no_python

set TOMARIGI_COMMAND="%~f0"
if /i "%cd%\"=="%~dp0" set "TOMARIGI_COMMAND=.\%~nx0"
%python% "%~dp0run.py" %*
set "status=%errorlevel%"
rem The window would close before an error could be read.
if not "%status%"=="0" pause
exit /b %status%

:try
rem Judged by running it: without Python, python.exe is only a pointer to the Microsoft Store.
if defined python exit /b
%* -c "import sys; sys.exit(311 if sys.version_info >= (3, 11) else 1)" <nul >nul 2>nul
if "%errorlevel%"=="311" set python=%*
exit /b

:no_python
chcp 65001 >nul
type "%~dp0bootstrap\no-python.txt"
echo.
pause
exit /b 1

:in_a_zip
rem Nothing above this line may be in Japanese, since only from here is the file read as UTF-8.
chcp 65001 >nul
echo Tomarigi's other files are not beside this one. It is probably still inside the ZIP.
echo Right-click the ZIP, choose "Extract All", and double-click this file in the new folder.
echo.
echo 止まり木のほかのファイルが見つかりません。ZIP の中から開いたようです。 
echo ZIP を右クリックして「すべて展開」を選び、できたフォルダの中でこのファイルをダブルクリックしてください。 
echo.
pause
exit /b 1
