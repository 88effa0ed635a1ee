# PyInstaller's recipe. It runs this as Python, with its own names in scope.
import sys
from importlib.metadata import version
from pathlib import Path

from scripts.bundling import LICENCES, NAME, contents
from scripts.bundling.licences import write_licences
from scripts.bundling.parts import parts_of

found = Analysis(
    [str(contents.ENTRY)],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.files(),
    excludes=contents.UNUSED_MODULES,
    # Apprise finds its services by listing their files. Duskfall's source goes along for the GPL.
    module_collection_mode={"apprise.plugins": "pyz+py", "narrator": "pyz+py"},
)
binaries, datas = (list(filter(contents.is_wanted, each)) for each in (found.binaries, found.datas))

licences = Path(workpath, LICENCES)
sources = {Path(source) for _, source, kind in [*found.pure, *found.scripts, *binaries, *datas] if kind != "SYMLINK"}
write_licences(licences, parts_of(sources))
icon = None if sys.platform == "linux" else str(contents.draw_icon(Path(workpath)))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],  # a frozen Python ignores PYTHONIOENCODING, and a desktop may set no locale
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=icon,
    upx=False,
)
folder = COLLECT(program, binaries, datas, [(LICENCES, str(licences), "DATA")], name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier="game.duskfall.host",
        version=version("duskfall"),
        info_plist={
            "LSUIElement": True,  # it has no window, so its icon would bounce in the Dock for ever
            "LSEnvironment": {"DUSKFALL_FROM_FINDER": "1"},
            "NSLocalNetworkUsageDescription": "Your guests' phones join the game over your Wi-Fi.",
        },
    )
