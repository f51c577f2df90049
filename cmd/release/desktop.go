package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"fiverow/internal/build/notices"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/sprites"
)

// desktop fills a folder with the game and the tournament engine, dressed as the system expects.
func desktop(dir, system, processor, version string) error {
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	build := func(pkg, out, linkFlags string) error {
		return goTool(env, "build", "-trimpath", "-o", out, "-ldflags=-s -w -X fiverow/internal/cli.Version="+version+" "+linkFlags, pkg)
	}
	// A path that ends in a separator has Go name the program, with .exe where that is due.
	folder := dir + string(filepath.Separator)
	if err := build("fiverow/cmd/pbrain-fiverow", folder, "-X main.version="+version); err != nil {
		return err
	}
	terms, err := addNotices(dir, system, processor, "fiverow", "fiverow/cmd/pbrain-fiverow")
	if err != nil {
		return err
	}
	switch system {
	case "windows":
		if err := build("fiverow", folder, "-H windowsgui"); err != nil {
			return err
		}
		return addResources(filepath.Join(dir, "fiverow.exe"), version)
	case "darwin":
		contents := filepath.Join(dir, "Fiverow.app", "Contents")
		if err := build("fiverow", filepath.Join(contents, "MacOS", "fiverow"), ""); err != nil {
			return err
		}
		return finishApp(contents, version, terms)
	}
	return errors.Join(
		build("fiverow", folder, ""),
		write(filepath.Join(dir, "fiverow.desktop"), []byte(desktopEntry())),
		write(filepath.Join(dir, "fiverow.png"), iconPNG(256)),
	)
}

// finishApp puts the rest of a Mac app round its program. The app has its own copy of the notices, because it leaves the folder.
func finishApp(contents, version string, terms []byte) error {
	if err := errors.Join(
		write(filepath.Join(contents, "Info.plist"), fmt.Appendf(nil, infoPlist, version)),
		write(filepath.Join(contents, "Resources", "Fiverow.icns"), macIcon()),
		write(filepath.Join(contents, "Resources", notices.FileName), terms),
	); err != nil {
		return err
	}
	return seal(contents)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func iconPNG(size int) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, sprites.AppIcon(size, false)) // a buffer takes everything
	return out.Bytes()
}

// macIcon returns an ICNS file: chunks that each start with their type and whole length, inside one such chunk.
// That is the whole format, so it takes no library.
func macIcon() []byte {
	chunk := func(kind string, body []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(body))), body...)
	}
	var body []byte
	for i, kind := range []string{"ic07", "ic08", "ic09"} {
		body = append(body, chunk(kind, iconPNG(128<<i))...)
	}
	return chunk("icns", body)
}

// addResources gives a Windows program its icon, version and manifest.
func addResources(path, version string) error {
	var pictures []image.Image
	for _, size := range []int{16, 32, 48, 256} {
		pictures = append(pictures, sprites.AppIcon(size, false))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return err
	}
	var info winversion.Info
	info.SetFileVersion(version)
	info.SetProductVersion(version)
	var resources winres.ResourceSet
	program, err := os.ReadFile(path)
	if err := errors.Join(err,
		resources.SetIcon(winres.ID(1), icon),
		info.Set(winversion.LangDefault, winversion.ProductName, "Fiverow"),
		info.Set(winversion.LangDefault, winversion.FileDescription, "Fiverow"),
	); err != nil {
		return err
	}
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{DPIAwareness: winres.DPIPerMonitorV2})
	var out bytes.Buffer
	if err := resources.WriteToEXE(&out, bytes.NewReader(program)); err != nil {
		return err
	}
	return write(path, out.Bytes())
}

func desktopEntry() string {
	entry := `[Desktop Entry]
Type=Application
Name=Fiverow
Exec=fiverow %f
Icon=fiverow
Categories=Game;BoardGame;
StartupWMClass=Fiverow
Comment=` + i18n.English.Say(i18n.GomokuBlurb) + "\n"
	for _, l := range catalogues.All()[1:] {
		entry += "Comment[" + strings.ReplaceAll(string(l.Code), "-", "_") + "]=" + l.Say(i18n.GomokuBlurb) + "\n"
	}
	return entry
}

const bundleID = "app.fiverow"

const plistStart = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`

const infoPlist = plistStart + `<dict>
  <key>CFBundleExecutable</key><string>fiverow</string>
  <key>CFBundleIconFile</key><string>Fiverow</string>
  <key>CFBundleIdentifier</key><string>` + bundleID + `</string>
  <key>CFBundleName</key><string>Fiverow</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>CFBundleShortVersionString</key><string>%s</string>
  <key>LSApplicationCategoryType</key><string>public.app-category.board-games</string>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`
