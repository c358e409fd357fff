package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.store.Envelope;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The first 64 bits of a SHA-256: of settings, of a model, or of a template. */
final class Identity {
  private Identity() {}

  static long of(Envelope.Writer content) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      content.write(
          new BinaryWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      return ByteBuffer.wrap(digest.digest()).getLong();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }

  static String text(long identity) {
    return HexFormat.of().toHexDigits(identity);
  }
}
