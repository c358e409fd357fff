package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.CsvWriter.CsvWriterRecord;
import io.github.monogenic.mbc.eval.FaceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Writes a table with a row of numbers for each face, a row at a time. */
interface VectorFile {
  /** Adds the face at a position in the data set, and returns its row. Positions may skip. */
  int add(int position, FaceFile face, float[] vector) throws IOException;

  void finish() throws IOException;

  /** Rows that begin with the path and the person. */
  final class Csv implements VectorFile {
    static final String BEGINNING = "path,person,f0,f1,";

    private final CsvWriter csv;
    private int written;

    Csv(OutputStream out) {
      csv = Cells.writer(out);
    }

    @Override
    public int add(int position, FaceFile face, float[] vector) {
      if (written == 0) {
        row("path", "person", vector.length, i -> "f" + i);
      }
      row(Cells.path(face), Cells.name(face.person()), vector.length, i -> number(vector[i]));
      return written++;
    }

    private void row(String path, String person, int length, IntFunction<String> cell) {
      CsvWriterRecord record = csv.writeRecord().writeField(path).writeField(person);
      for (int i = 0; i < length; i++) {
        record.writeField(cell.apply(i));
      }
      record.endRecord();
    }

    private static String number(float value) {
      return value == (int) value ? Integer.toString((int) value) : Float.toString(value);
    }

    @Override
    public void finish() throws IOException {
      csv.flush();
    }
  }

  /** NumPy's format 1.0. It has no labels, so a failed image keeps its row, filled with NaN. */
  final class Npy implements VectorFile {
    static final String BEGINNING = "\u0093NUMPY";
    private static final int HEADER_BYTES = 128;

    private final OutputStream out;
    private final int rows;
    private int columns;
    private int written;

    Npy(OutputStream out, int rows) {
      this.out = out;
      this.rows = rows;
    }

    @Override
    public int add(int position, FaceFile face, float[] vector) throws IOException {
      if (columns == 0) {
        columns = vector.length;
        header();
      }
      fillTo(position);
      row(vector);
      return position;
    }

    @Override
    public void finish() throws IOException {
      fillTo(rows);
    }

    private void header() throws IOException {
      char length = HEADER_BYTES - 10;
      String text =
          BEGINNING
              + "\1\0"
              + length
              + "\0{'descr': '<f4', 'fortran_order': False, 'shape': ("
              + rows
              + ", "
              + columns
              + "), }";
      out.write((text + " ".repeat(HEADER_BYTES - 1 - text.length()) + "\n").getBytes(ISO_8859_1));
    }

    private void fillTo(int position) throws IOException {
      while (written < position) {
        float[] missing = new float[columns];
        Arrays.fill(missing, Float.NaN);
        row(missing);
      }
    }

    private void row(float[] vector) throws IOException {
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * columns).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asFloatBuffer().put(vector);
      out.write(bytes.array());
      written++;
    }
  }
}
