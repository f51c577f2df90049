#import <Mobile/Mobile.h>
#import <Mobile/MobileEbitenViewController.h>

@interface GameViewController : MobileEbitenViewController
- (void)startGame;
@end
