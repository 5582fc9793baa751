package dev.sqlferry.cli.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Large objects as streams of their canonical text. */
final class LargeValues {
    private LargeValues() {}

    /** Up to {@code limit} characters. */
    static String start(Reader text, int limit) throws IOException {
        StringBuilder start = new StringBuilder();
        char[] buffer = new char[512];
        while (start.length() < limit) {
            int count = text.read(buffer);
            if (count < 0) {
                break;
            }
            start.append(buffer, 0, count);
        }
        return start.toString();
    }

    static Reader rejoined(String start, Reader rest) throws IOException {
        PushbackReader whole = new PushbackReader(rest, start.length());
        whole.unread(start.toCharArray());
        return whole;
    }

    static @Nullable Reader inHex(@Nullable InputStream bytes) {
        if (bytes == null) {
            return null;
        }
        return new Reader() {
            private Reader ready = new StringReader("\\x");

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = ready.read(buffer, offset, length);
                if (count >= 0) {
                    return count;
                }
                ready = new StringReader(HexFormat.of().formatHex(bytes.readNBytes(4096)));
                return ready.read(buffer, offset, length);
            }

            @Override
            public void close() throws IOException {
                bytes.close();
            }
        };
    }
}
