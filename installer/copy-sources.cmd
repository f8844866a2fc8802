@echo off
rem Copies the sources that are newer than their copies in a folder. Usage: copy-sources.cmd FOLDER [/l]
for %%c in ("%~dp0..") do set "checkout=%%~fc"
xcopy "%checkout%\src\main" "%~1\main\" /d /s /y /i %2
xcopy "%checkout%\pom.xml" "%~1\" /d /y %2
xcopy "%checkout%\installer\java.options" "%~1\" /d /y %2
