<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#d7e2dd</color>
    <style name="Table" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
