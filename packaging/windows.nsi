; The installer for Windows. windows.py gathers its contents, and defines the names that are not defined here.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor ${COMPRESSOR}
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define NAME "Latent Workbench"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LatentWorkbench"
!define CLASSES "Software\Classes"
!define FILE_TYPE "LatentWorkbench.Process"
!define PYTHON "$INSTDIR\python\pythonw.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define USUAL_FOLDER "$LOCALAPPDATA\Programs\${NAME}"
!define ALL_USERS_MARK "$INSTDIR\all-users"

Name "${NAME}"
OutFile "${INSTALLER}"
InstallDir "${USUAL_FOLDER}" ; Its last part is added to any folder that the user browses to.
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${CONTENTS}/workbench.ico"
!define MUI_UNICON "${CONTENTS}/workbench.ico"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

!macro Text name english german
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
!macroend
!insertmacro Text OldWindows "${NAME} needs Windows 10 (version 1809) or newer." \
  "${NAME} braucht Windows 10 (Version 1809) oder neuer."
!insertmacro Text NoRights "Only an administrator can do this for all users." \
  "Für alle Benutzer geht das nur mit Administratorrechten."
!insertmacro Text Running "${NAME} is open, or its folder is write-protected. Close it and try again." \
  "${NAME} ist geöffnet, oder sein Ordner ist schreibgeschützt. Schließen Sie es und versuchen Sie es erneut."
!insertmacro Text LongFolder "The path of this folder is too long. Choose one of at most ${LONGEST_FOLDER} characters." \
  "Der Pfad dieses Ordners ist zu lang. Wählen Sie einen mit höchstens ${LONGEST_FOLDER} Zeichen."
!insertmacro Text BadFolder "This folder cannot be written, or holds another Python. Choose another." \
  "Dieser Ordner ist nicht beschreibbar oder enthält ein anderes Python. Wählen Sie einen anderen."
!insertmacro Text WorkStays "The program will be removed. Your processes, corpora, labels and settings stay." \
  "Das Programm wird entfernt. Ihre Prozesse, Korpora, Annotationen und Einstellungen bleiben."

!macro Refuse status text
  MessageBox MB_ICONSTOP "$(${text})" /SD IDOK
  SetErrorLevel ${status}
  Abort
!macroend

!macro ForAllUsers
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != "Admin"
    !insertmacro Refuse 4 NoRights
  ${EndIf}
  SetShellVarContext all
!macroend

; Windows lets no one write to a program that is running.
!macro RefuseIfRunning program
  ${If} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${If} ${Errors}
      !insertmacro Refuse 5 Running
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

!macro RefuseIfInUse
  !insertmacro RefuseIfRunning "${PYTHON}"
  !insertmacro RefuseIfRunning "$INSTDIR\python\python.exe"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Var IsForAllUsers

; NSIS itself passes over a /D= that is quoted or names no drive, and would install somewhere else without a word.
Function TakeNamedFolder
  System::Call "kernel32::GetCommandLineW() w .r0"
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $0
  ${IfNot} ${Errors}
    ${WordReplace} $0 '"' "" "+" $0
    ${GetRoot} $0 $1
    ${If} $1 == ""
      !insertmacro Refuse 6 BadFolder
    ${EndIf}
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763
    !insertmacro Refuse 3 OldWindows
  ${EndIf}
  SetRegView 64
  StrCpy $INSTDIR "${USUAL_FOLDER}"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $1
  ${IfNot} ${Errors}
    !insertmacro ForAllUsers
    StrCpy $IsForAllUsers yes
    StrCpy $INSTDIR "$PROGRAMFILES64\${NAME}"
  ${EndIf}
  ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
  ${If} $0 != ""
    StrCpy $INSTDIR $0
  ${EndIf}
  Call TakeNamedFolder
FunctionEnd

Function Launch
  SetOutPath "$DOCUMENTS"
  Exec '"${PYTHON}" "$INSTDIR\window.pyw"'
FunctionEnd

Function PrepareFolder
  StrLen $0 $INSTDIR
  ${If} $0 > ${LONGEST_FOLDER}
    !insertmacro Refuse 6 LongFolder
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\window.pyw"
  ${AndIf} ${FileExists} "${UNINSTALLER}"
    !insertmacro RefuseIfInUse
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR' ; Two versions of a library must not mix.
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\python\python.exe"
    !insertmacro Refuse 6 BadFolder
  ${EndIf}
  ClearErrors
  CreateDirectory $INSTDIR
  WriteUninstaller "${UNINSTALLER}" ; First, so that an installation that breaks off can be removed.
  ${If} ${Errors}
    !insertmacro Refuse 6 BadFolder
  ${EndIf}
FunctionEnd

Function RegisterFileType
  ReadRegStr $0 SHCTX "${CLASSES}\.rmp" ""
  ${If} $0 != "${FILE_TYPE}"
    WriteRegStr SHCTX "${ENTRY}" EarlierFileType $0
  ${EndIf}
  WriteRegStr SHCTX "${CLASSES}\.rmp" "" "${FILE_TYPE}"
  WriteRegStr SHCTX "${CLASSES}\.rmp\OpenWithProgids" "${FILE_TYPE}" ""
  WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}" "" "${NAME}"
  WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}\Application" ApplicationName "${NAME}"
  WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\workbench.ico"
  WriteRegStr SHCTX "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PYTHON}" "$INSTDIR\window.pyw" "%1"'
  !insertmacro AnnounceFileTypes
FunctionEnd

Function RegisterProgram
  WriteRegStr SHCTX "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\workbench.ico"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
  SetOutPath "$DOCUMENTS" ; The shortcut starts there.
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PYTHON}" '"$INSTDIR\window.pyw"' "$INSTDIR\workbench.ico"
FunctionEnd

Section
  Call PrepareFolder
  SetOutPath $INSTDIR
  ${If} $IsForAllUsers == yes
    FileOpen $0 "${ALL_USERS_MARK}" w
    FileClose $0
  ${EndIf}
  SetDetailsPrint textonly
  File /r "${CONTENTS}/*"
  Call RegisterFileType
  Call RegisterProgram
SectionEnd

Function un.onInit
  SetRegView 64
  ${If} ${FileExists} "${ALL_USERS_MARK}"
    !insertmacro ForAllUsers
  ${EndIf}
FunctionEnd

Function un.Register
  ReadRegStr $0 SHCTX "${CLASSES}\.rmp" ""
  ReadRegStr $1 SHCTX "${ENTRY}" EarlierFileType
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue SHCTX "${CLASSES}\.rmp" ""
    ${If} $1 != ""
      WriteRegStr SHCTX "${CLASSES}\.rmp" "" $1
    ${EndIf}
  ${EndIf}
  DeleteRegValue SHCTX "${CLASSES}\.rmp\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey SHCTX "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey SHCTX "${ENTRY}"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro AnnounceFileTypes
FunctionEnd

Section Uninstall
  !insertmacro RefuseIfInUse
  ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR ; Otherwise the entries are those of a later installation in another folder.
    Call un.Register
  ${EndIf}
  SetDetailsPrint textonly
  !include "${REMOVAL}"
  Delete "${ALL_USERS_MARK}"
  Delete "${UNINSTALLER}"
  RMDir $INSTDIR
SectionEnd
