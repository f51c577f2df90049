package main

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// seal signs a finished app ad hoc, given its Contents folder. Go's linker signs only the program, and
// macOS calls an app damaged whose signature does not also cover its Info.plist and its resources.
func seal(contents string) error {
	info, err := os.ReadFile(filepath.Join(contents, "Info.plist"))
	if err != nil {
		return err
	}
	resources, err := listResources(os.DirFS(contents))
	if err != nil {
		return err
	}
	if err := write(filepath.Join(contents, "_CodeSignature", "CodeResources"), resources); err != nil {
		return err
	}
	path := filepath.Join(contents, "MacOS", "fiverow")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	signed, err := sign(data, info, resources)
	if err != nil {
		return fmt.Errorf("signing the app: %w", err)
	}
	return write(path, signed)
}

// listResources returns the CodeResources file, which has the hash of each resource in the format's two versions.
func listResources(contents fs.FS) ([]byte, error) {
	var first, second []byte
	text := base64.StdEncoding.EncodeToString
	err := eachFile(contents, func(name string, _ fs.FileMode, data []byte) error {
		if strings.HasPrefix(name, "Resources/") {
			short := sha1.Sum(data)
			long := sha256.Sum256(data)
			first = fmt.Appendf(first, "    <key>%s</key><data>%s</data>\n", name, text(short[:]))
			second = fmt.Appendf(second, "    <key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n", name, text(long[:]))
		}
		return nil
	})
	return fmt.Appendf(nil, codeResources, first, second), err
}

// codeResources has rules that cover every file. macOS refuses a seal that omits others than those that it expects.
const codeResources = plistStart + `<dict>
  <key>files</key>
  <dict>
%s  </dict>
  <key>files2</key>
  <dict>
%s  </dict>
  <key>rules</key>
  <dict>
    <key>^Resources/</key><true/>
  </dict>
  <key>rules2</key>
  <dict>
    <key>^.*</key><true/>
    <key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
    <key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
  </dict>
</dict>
</plist>
`
