package i18n

// WarnNoBlock takes the place of WarnFour where Renju forbids the block.
const WarnNoBlock = Text("%s can make five, and the block is forbidden")
