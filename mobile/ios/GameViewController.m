#import "GameViewController.h"

#import <AVFoundation/AVFoundation.h>
#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

@interface GameViewController () <MobileShell, MobileBars, MobileSpeaker, UIDocumentPickerDelegate>
@property(nonatomic) BOOL lightGame;
@property(nonatomic, strong) AVSpeechSynthesizer *speech;
@end

@implementation GameViewController

- (void)startGame {
  NSURL *support = [NSFileManager.defaultManager URLsForDirectory:NSApplicationSupportDirectory inDomains:NSUserDomainMask].firstObject;
  MobileSetDisplay(UIScreen.mainScreen.nativeScale, 0, 0, 0, 0);
  MobileSetLight(UIScreen.mainScreen.traitCollection.userInterfaceStyle != UIUserInterfaceStyleDark);
  MobileSetBars(self);
  MobileStart(self, [support URLByAppendingPathComponent:@"Fiverow"].path,
              [NSLocale.preferredLanguages componentsJoinedByString:@","], UIAccessibilityIsReduceMotionEnabled());
  self.speech = [AVSpeechSynthesizer new];
  NSMutableSet<NSString *> *spoken = [NSMutableSet set];
  for (AVSpeechSynthesisVoice *voice in AVSpeechSynthesisVoice.speechVoices) {
    [spoken addObject:[voice.language componentsSeparatedByString:@"-"].firstObject];
  }
  MobileSetSpeaker(self, [spoken.allObjects componentsJoinedByString:@","]);
}

- (void)speak:(NSString *)language text:(NSString *)text {
  dispatch_async(dispatch_get_main_queue(), ^{
    if (text.length == 0) {
      [self.speech stopSpeakingAtBoundary:AVSpeechBoundaryImmediate];
    } else {
      AVSpeechUtterance *utterance = [AVSpeechUtterance speechUtteranceWithString:text];
      // The game's Chinese is Mandarin, which "zh" alone does not say.
      utterance.voice = [AVSpeechSynthesisVoice voiceWithLanguage:[language isEqualToString:@"zh"] ? @"zh-CN" : language];
      [self.speech speakUtterance:utterance];
    }
  });
}

- (void)traitCollectionDidChange:(UITraitCollection *)previous {
  [super traitCollectionDidChange:previous];
  MobileSetLight(self.traitCollection.userInterfaceStyle != UIUserInterfaceStyleDark);
}

- (void)matchGame:(BOOL)light {
  dispatch_async(dispatch_get_main_queue(), ^{
    self.lightGame = light;
    [self setNeedsStatusBarAppearanceUpdate];
  });
}

- (UIStatusBarStyle)preferredStatusBarStyle {
  return self.lightGame ? UIStatusBarStyleDarkContent : UIStatusBarStyleLightContent;
}

- (void)viewDidLoad {
  [super viewDidLoad];
  self.view.multipleTouchEnabled = YES;
  // A swipe in from the left edge is this system's Back.
  UIScreenEdgePanGestureRecognizer *swipe = [[UIScreenEdgePanGestureRecognizer alloc] initWithTarget:self action:@selector(swiped:)];
  swipe.edges = UIRectEdgeLeft;
  [self.view addGestureRecognizer:swipe];
}

- (void)swiped:(UIGestureRecognizer *)swipe {
  if (swipe.state == UIGestureRecognizerStateEnded) {
    MobileBack();
  }
}

- (void)viewDidLayoutSubviews {
  [super viewDidLayoutSubviews];
  UIEdgeInsets safe = self.view.safeAreaInsets;
  MobileSetDisplay(self.view.window.screen.nativeScale, safe.top, safe.right, safe.bottom, safe.left);
}

- (void)report:(NSSet<UITouch *> *)touches as:(long)phase {
  for (UITouch *touch in touches) {
    CGPoint at = [touch locationInView:self.view];
    MobileTouch(phase, (long)(__bridge void *)touch, at.x, at.y);
  }
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches as:MobileTouchDown];
}

- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches as:MobileTouchMove];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches as:MobileTouchUp];
}

- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
  [self report:touches as:MobileTouchCancel];
}

- (void)offer:(id)item completion:(UIActivityViewControllerCompletionWithItemsHandler)completion {
  UIActivityViewController *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[ item ] applicationActivities:nil];
  sheet.completionWithItemsHandler = completion;
  sheet.popoverPresentationController.sourceView = self.view;
  sheet.popoverPresentationController.sourceRect = CGRectMake(self.view.center.x, self.view.center.y, 0, 0);
  [self presentViewController:sheet animated:YES completion:nil];
}

- (void)shareLink:(NSString *)link {
  dispatch_async(dispatch_get_main_queue(), ^{
    UIPasteboard.generalPasteboard.string = link;
    MobileSent(MobileSentCopied);
    [self offer:link completion:nil];
  });
}

- (void)exportFile:(NSString *)name data:(NSData *)data {
  NSURL *file = [NSFileManager.defaultManager.temporaryDirectory URLByAppendingPathComponent:name];
  if (![data writeToURL:file atomically:YES]) {
    MobileSent(MobileSentFailed);
    return;
  }
  dispatch_async(dispatch_get_main_queue(), ^{
    [self offer:file completion:^(UIActivityType type, BOOL completed, NSArray *items, NSError *error) {
      if (completed || error) {
        MobileSent(completed ? MobileSentSaved : MobileSentFailed);
      }
    }];
  });
}

- (void)pickFile {
  dispatch_async(dispatch_get_main_queue(), ^{
    UIDocumentPickerViewController *picker = [[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES];
    picker.delegate = self;
    [self presentViewController:picker animated:YES completion:nil];
  });
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls {
  MobileOpenFile(urls.firstObject.path, urls.firstObject.lastPathComponent);
}

- (void)pasteText {
  dispatch_async(dispatch_get_main_queue(), ^{
    MobileOpen([UIPasteboard.generalPasteboard.string dataUsingEncoding:NSUTF8StringEncoding]);
  });
}

@end
