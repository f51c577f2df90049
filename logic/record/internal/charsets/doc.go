// Package charsets decodes the character sets of the web's Encoding Standard.
// A browser has their tables already, so the web build asks it, and need not download them.
package charsets
