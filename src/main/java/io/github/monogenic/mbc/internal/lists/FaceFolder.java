package io.github.monogenic.mbc.internal.lists;

import io.github.monogenic.mbc.internal.text.NaturalOrder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Collects the images below a folder. */
public final class FaceFolder {
  private final List<Entry> faces = new ArrayList<>();
  private final List<Path> ignored = new ArrayList<>();

  private FaceFolder() {}

  /** Takes each subfolder as a person. */
  public static Listing ofPeople(Path folder) throws IOException {
    FaceFolder found = new FaceFolder();
    for (Path entry : entries(folder)) {
      int before = found.faces.size();
      if (Files.isDirectory(entry)) {
        found.collect(nameOf(entry), entry, Set.of(folder.toRealPath()));
      }
      if (found.faces.size() == before) {
        found.ignored.add(entry);
      }
    }
    return found.orElse(folder + " has no subfolder with images: it needs one for each person");
  }

  /** Takes every image as one person's. */
  public static Listing ofPerson(String person, Path folder) throws IOException {
    FaceFolder found = new FaceFolder();
    found.collect(person, folder, Set.of());
    return found.orElse(folder + " holds no images");
  }

  /** What a folder holds, in natural order, without hidden and system files. */
  static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !StrayFiles.isLitter(entry))
          .sorted(Comparator.comparing(entry -> entry.getFileName().toString(), new NaturalOrder()))
          .toList();
    } catch (AccessDeniedException e) {
      throw new IOException(folder + ": no permission to read it", e);
    }
  }

  private void collect(String person, Path folder, Set<Path> above) throws IOException {
    Set<Path> visited = new HashSet<>(above);
    if (!visited.add(folder.toRealPath())) {
      throw new IOException(folder + " is a link to a folder that holds it");
    }
    for (Path entry : entries(folder)) {
      if (Files.isDirectory(entry)) {
        collect(person, entry, visited);
      } else if (StrayFiles.mayBeImage(entry)) {
        faces.add(new Entry(person, entry));
      } else {
        ignored.add(entry);
      }
    }
  }

  /** Names that lost letters in decoding could merge two people. */
  private static String nameOf(Path folder) throws IOException {
    String name = folder.getFileName().toString();
    if (TextTable.isGarbled(name)) {
      throw new IOException(
          folder + ": the name is not in this locale's encoding; use UTF-8 names and LANG=C.UTF-8");
    }
    return name;
  }

  private Listing orElse(String problem) throws IOException {
    if (faces.isEmpty()) {
      throw new IOException(problem);
    }
    return new Listing(faces, ignored);
  }
}
