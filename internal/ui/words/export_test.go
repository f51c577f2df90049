package words

var DrawTexts = drawTexts
