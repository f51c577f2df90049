<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/table" />
    <foreground>
        <inset android:drawable="@mipmap/picture" android:inset="14%" />
    </foreground>
</adaptive-icon>
