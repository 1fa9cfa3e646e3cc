package dovetail.formats.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.input.ReaderInputStream;

/** Converts UTF-16 and UTF-32, which Jackson knows with or without a byte-order mark, to UTF-8. */
final class WideText {
    private WideText() {}

    /** Returns the stream, which starts with these four bytes, in UTF-8. Any other encoding passes unchanged. */
    static InputStream asUtf8(byte[] head, InputStream in) throws IOException {
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
        JsonEncoding encoding = new ByteSourceJsonBootstrapper(context, head, 0, head.length).detectEncoding();
        if (encoding == JsonEncoding.UTF8) {
            return in;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(
                        in, Charset.forName(encoding.getJavaName()).newDecoder()))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    }
}
