package i18n

// Storage that has no room, or takes nothing.
var (
	StorageFull = Text("The storage is full, so games are not being saved. Emptying the deleted games makes room.")
	DoesNotFit  = Text("The storage is too full for this file, so nothing was changed. Make room on this device, and open the file again.")
	NotRestored = Text("Nothing can be saved here just now, so nothing was restored.")
)
