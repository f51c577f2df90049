package gametest
