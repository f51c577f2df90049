//go:build !js

package mobile

// These tests hold the apps' own files to what the systems, the stores and the game ask of them.

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// method returns the body of a method of the Android activity.
func method(t *testing.T, name string) string {
	t.Helper()
	return captures(t, `(?s)\n    \w[^\n(]* `+name+`\([^\n]*\{\n(.*?)\n    \}`, readAll(t, androidMain, "MainActivity.java"))[0]
}

func TestAndroidTargetsWhatPlayAsksFor(t *testing.T) {
	gradle := readAll(t, "android/app", "build.gradle")
	assert.Equal(t, []string{"36", "36"}, captures(t, `(?:compile|target)Sdk = (\d+)`, gradle))
	assert.Contains(t, gradle, `"com.android.application" version "9.`, "version 8 fails from Gradle 9.6 on")
}

func TestAndroidHandsOverBack(t *testing.T) {
	assert.Contains(t, readAll(t, androidMain, "AndroidManifest.xml"), backCallback)
	assert.Regexp(t, `registerOnBackInvokedCallback\(.*this::back\)`, method(t, "onCreate"))
}

func TestAndroidSavesThePicturesWhileFramesStillRun(t *testing.T) {
	assert.Regexp(t, `(?s)savePictures\(\).*view\.suspendGame\(\)`, method(t, "onPause"))
	assert.Regexp(t, `(?s)view\.saveGPUResources\(\).*while \(!view\.areGPUResourcesSaved\(\)`, method(t, "savePictures"))
}

func TestTheAppsReportTheZoneFirstAndOnEveryChange(t *testing.T) {
	assert.Regexp(t, `(?s)reportZone\(.*Mobile\.start\(`, method(t, "onCreate"))
	assert.Regexp(t, `(?s)ACTION_TIMEZONE_CHANGED.*reportZone\(.*Mobile\.suspend\(false\)`, method(t, "onResume"))
	assert.Contains(t, method(t, "reportZone"), "Mobile.setZone(")

	ios := readAll(t, "ios", "main.m")
	assert.Regexp(t, `(?s)didFinishLaunchingWithOptions.*reportZone\(\);.*NSSystemTimeZoneDidChangeNotification.*reportZone\(\);`, ios)
	assert.Regexp(t, `reportZone\(\);[^}]*MobileSuspend\(NO\)`, ios)
	assert.Regexp(t, `resetSystemTimeZone[^}]*MobileSetZone\(`, ios)
}

func TestTheAppsNeedTheNotices(t *testing.T) {
	assert.Contains(t, readAll(t, "android/app", "build.gradle"), `inputs.file("src/main/assets/notices.txt")`)
	assert.Regexp(t, `sources: \[.*notices\.txt`, readAll(t, "ios", "project.yml"))
}

func TestTheAppsClaimNoLanguageThatTheGameLacks(t *testing.T) {
	assert.Contains(t, readAll(t, androidMain, "*.java"), "Mobile.languages()")
	ios := captures(t, `(?s)CFBundleLocalizations</key>(.*?)</array>`, readAll(t, "ios", "Info.plist"))[0]
	assert.Subset(t, strings.Split(Languages(), ","), captures(t, `<string>([a-z]+)`, ios))
}

// A static library does not bring along what its Go code links: the app has to list that.
func TestTheIOSAppLinksWhatGoNeedsForNamesAndTLS(t *testing.T) {
	linked := captures(t, `- sdk: (\S+)`, readAll(t, "ios", "project.yml"))
	assert.Subset(t, linked, []string{"libresolv.tbd", "Security.framework", "CoreFoundation.framework"})
}
