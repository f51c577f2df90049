package record

// OpenInBlocks is [OpenStream] with blocks of any size.
var OpenInBlocks = openInBlocks
