package app.fiverow;

import android.animation.ValueAnimator;
import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.res.Configuration;
import android.database.Cursor;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.SystemClock;
import android.provider.OpenableColumns;
import android.speech.tts.TextToSpeech;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.window.OnBackInvokedDispatcher;
import app.fiverow.mobile.Bars;
import app.fiverow.mobile.EbitenView;
import app.fiverow.mobile.Mobile;
import app.fiverow.mobile.Shell;
import app.fiverow.mobile.Speaker;
import go.Seq;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TimeZone;

/** Shows the game. It never asks for the audio focus, so other apps play on. */
public final class MainActivity extends Activity implements Shell, Bars, Speaker {
    private static final int PICK = 1;
    private static final int EXPORT = 2;
    private static final long SAVE_MILLIS = 400;

    // The document picker may answer to a new activity.
    private static byte[] exporting;

    private EbitenView view;
    private TextToSpeech speech;

    private final BroadcastReceiver zoneChanges = new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
            // The process may learn of its new default zone only after this.
            String name = intent.getStringExtra(Intent.EXTRA_TIMEZONE);
            reportZone(name == null ? TimeZone.getDefault() : TimeZone.getTimeZone(name));
        }
    };

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Seq.setContext(getApplicationContext());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        Mobile.setDisplay(density(), 0, 0, 0, 0);
        reportTheme(getResources().getConfiguration());
        reportZone(TimeZone.getDefault());
        Mobile.start(this, getFilesDir().getPath(), getResources().getConfiguration().getLocales().toLanguageTags(),
                !ValueAnimator.areAnimatorsEnabled());
        speech = new TextToSpeech(this, this::speechReady);

        view = new EbitenView(this);
        view.setOnTouchListener((v, event) -> touch(event));
        // The view needs the insets too: from edge to edge, only they tell it of the keyboard.
        view.setOnApplyWindowInsetsListener((v, insets) -> v.onApplyWindowInsets(reportSafeArea(insets)));
        setContentView(view);
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
        } else {
            view.setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
        if (Build.VERSION.SDK_INT >= 33) {
            getOnBackInvokedDispatcher().registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, this::back);
        }
        Mobile.setBars(this);
        if (state == null) {
            onNewIntent(getIntent());
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        reportTheme(configuration);
    }

    private static void reportTheme(Configuration configuration) {
        Mobile.setLight((configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK) != Configuration.UI_MODE_NIGHT_YES);
    }

    private static void reportZone(TimeZone zone) {
        Mobile.setZone(zone.getID(), zone.getOffset(System.currentTimeMillis()) / 1000);
    }

    @Override
    public void matchGame(boolean light) {
        runOnUiThread(() -> {
            if (Build.VERSION.SDK_INT >= 30) {
                int bars = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
                getWindow().getInsetsController().setSystemBarsAppearance(light ? bars : 0, bars);
            } else {
                int bars = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
                view.setSystemUiVisibility(view.getSystemUiVisibility() & ~bars | (light ? bars : 0));
            }
        });
    }

    @Override
    protected void onNewIntent(Intent intent) {
        CharSequence shared = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        if (shared != null) {
            openText(shared);
        }
    }

    @Override
    protected void onPause() {
        super.onPause();
        unregisterReceiver(zoneChanges);
        Mobile.suspend(true);
        savePictures();
        view.suspendGame();
    }

    /**
     * After any pause Android may drop the OpenGL context or make a new activity. Ebitengine then ends the process,
     * unless it has copied its textures to memory. It does that in a frame, so this waits for one.
     */
    private void savePictures() {
        long limit = SystemClock.uptimeMillis() + SAVE_MILLIS;
        do {
            view.saveGPUResources(); // it is ignored before the first frame, and while a restore is due
            SystemClock.sleep(10);
        } while (!view.areGPUResourcesSaved() && SystemClock.uptimeMillis() < limit);
    }

    @Override
    protected void onResume() {
        super.onResume();
        registerReceiver(zoneChanges, new IntentFilter(Intent.ACTION_TIMEZONE_CHANGED));
        reportZone(TimeZone.getDefault());
        view.resumeGame();
        Mobile.suspend(false);
    }

    @Override
    protected void onDestroy() {
        speech.shutdown();
        super.onDestroy();
    }

    /** The game's Chinese is Mandarin, which "zh" alone does not say. */
    private static Locale voiceFor(String language) {
        return language.equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.forLanguageTag(language);
    }

    private void speechReady(int status) {
        if (isDestroyed()) {
            return;
        }
        StringJoiner languages = new StringJoiner(",");
        for (String code : Mobile.languages().split(",")) {
            if (status == TextToSpeech.SUCCESS && speech.isLanguageAvailable(voiceFor(code)) >= TextToSpeech.LANG_AVAILABLE) {
                languages.add(code);
            }
        }
        Mobile.setSpeaker(this, languages.toString());
    }

    @Override
    public void speak(String language, String text) {
        runOnUiThread(() -> {
            if (text.isEmpty()) {
                speech.stop();
            } else {
                speech.setLanguage(voiceFor(language));
                speech.speak(text, TextToSpeech.QUEUE_ADD, null, "coach");
            }
        });
    }

    /** Ebitengine's view swallows every key, so the volume keys are taken first, and Back, which is a key up to Android 12. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_BACK:
                if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled()) {
                    back();
                }
                return true;
            case KeyEvent.KEYCODE_VOLUME_UP:
            case KeyEvent.KEYCODE_VOLUME_DOWN:
            case KeyEvent.KEYCODE_VOLUME_MUTE:
                return false;
            default:
                return super.dispatchKeyEvent(event);
        }
    }

    private void back() {
        if (!Mobile.back()) {
            moveTaskToBack(true);
        }
    }

    private double density() {
        return getResources().getDisplayMetrics().density;
    }

    private WindowInsets reportSafeArea(WindowInsets insets) {
        double d = density();
        if (Build.VERSION.SDK_INT >= 30) {
            Insets safe = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            Mobile.setDisplay(d, safe.top / d, safe.right / d, safe.bottom / d, safe.left / d);
        } else {
            Mobile.setDisplay(d, insets.getSystemWindowInsetTop() / d, insets.getSystemWindowInsetRight() / d,
                    insets.getSystemWindowInsetBottom() / d, insets.getSystemWindowInsetLeft() / d);
        }
        return insets;
    }

    private boolean touch(MotionEvent event) {
        int action = event.getActionMasked();
        for (int i = 0; i < event.getPointerCount(); i++) {
            boolean acting = i == event.getActionIndex();
            long phase = Mobile.TouchMove;
            if (action == MotionEvent.ACTION_CANCEL) {
                phase = Mobile.TouchCancel;
            } else if (acting && (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN)) {
                phase = Mobile.TouchDown;
            } else if (acting && (action == MotionEvent.ACTION_UP || action == MotionEvent.ACTION_POINTER_UP)) {
                phase = Mobile.TouchUp;
            }
            Mobile.touch(phase, event.getPointerId(i), event.getX(i) / density(), event.getY(i) / density());
        }
        return true;
    }

    @Override
    public void shareLink(String link) {
        runOnUiThread(() -> {
            getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText("Fiverow", link));
            Mobile.sent(Mobile.SentCopied);
            Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, link);
            startActivity(Intent.createChooser(send, null));
        });
    }

    @Override
    public void exportFile(String name, byte[] data) {
        runOnUiThread(() -> {
            exporting = data;
            startActivityForResult(new Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
                    .setType(name.endsWith(".png") ? "image/png" : "application/octet-stream")
                    .putExtra(Intent.EXTRA_TITLE, name), EXPORT);
        });
    }

    @Override
    public void pickFile() {
        runOnUiThread(() -> startActivityForResult(
                new Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*"), PICK));
    }

    @Override
    public void pasteText() {
        runOnUiThread(() -> {
            ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
            openText(clip == null || clip.getItemCount() == 0 ? "" : clip.getItemAt(0).coerceToText(this));
        });
    }

    private static void openText(CharSequence text) {
        Mobile.open(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    protected void onActivityResult(int request, int result, Intent intent) {
        if (result != RESULT_OK || intent == null) {
            return;
        }
        Uri file = intent.getData();
        byte[] data = exporting;
        // The file may be on the network.
        new Thread(request == PICK ? () -> read(file) : () -> write(file, data)).start();
    }

    /** Hands the game a copy in the cache, as it reads a large file in parts. Each copy takes the place of the last. */
    private void read(Uri file) {
        File copy = new File(getCacheDir(), "picked");
        try (InputStream in = getContentResolver().openInputStream(file); OutputStream out = new FileOutputStream(copy)) {
            byte[] chunk = new byte[1 << 16];
            long size = 0;
            for (int n; size < Mobile.FileLimit && (n = in.read(chunk)) >= 0; size += n) {
                out.write(chunk, 0, n);
            }
            Mobile.openFile(copy.getPath(), nameOf(file));
        } catch (IOException | RuntimeException e) {
            Mobile.openFailed(String.valueOf(e.getMessage()));
        }
    }

    private String nameOf(Uri file) {
        try (Cursor row = getContentResolver().query(file, new String[] {OpenableColumns.DISPLAY_NAME}, null, null, null)) {
            return row != null && row.moveToFirst() && !row.isNull(0) ? row.getString(0) : "";
        }
    }

    private void write(Uri file, byte[] data) {
        long how = Mobile.SentSaved;
        try (OutputStream out = getContentResolver().openOutputStream(file)) {
            out.write(data);
        } catch (IOException | RuntimeException e) {
            how = Mobile.SentFailed;
        }
        Mobile.sent(how);
    }
}
