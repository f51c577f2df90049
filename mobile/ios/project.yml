# XcodeGen makes Fiverow.xcodeproj from this file: see docs/reference/builds.md.
name: Fiverow
targets:
  Fiverow:
    type: application
    platform: iOS
    deploymentTarget: "15.0"
    sources: [main.m, GameViewController.h, GameViewController.m, Assets.xcassets, notices.txt]
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: app.fiverow
      INFOPLIST_FILE: Info.plist
    dependencies:
      - framework: Mobile.xcframework
        embed: false
      - sdk: AudioToolbox.framework
      - sdk: AVFoundation.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreHaptics.framework
      - sdk: GameController.framework
      - sdk: GLKit.framework
      - sdk: Metal.framework
      - sdk: OpenGLES.framework
      - sdk: Security.framework # Go checks certificates with it
      - sdk: UniformTypeIdentifiers.framework
      - sdk: libresolv.tbd # Go looks up host names with it
