package io.github.monogenic.mbc.internal.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/** A file's POSIX owner, group and mode. Elsewhere, a file has its folder's permissions. */
final class Ownership {
  private Ownership() {}

  static boolean applies(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** What makes a file its owner's alone from the moment it exists. */
  static FileAttribute<?>[] ownerOnly(Path file) {
    return applies(file)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
        }
        : new FileAttribute<?>[0];
  }

  /** Gives a draft the owner, group and mode of the file that it will replace, if there is one. */
  static void copy(Path old, Path draft) throws IOException {
    if (!applies(old) || !Files.exists(old)) {
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(old, PosixFileAttributes.class);
    PosixFileAttributeView view = view(draft);
    PosixFileAttributes present = view.readAttributes();
    try {
      if (!present.group().equals(wanted.group())) {
        view.setGroup(wanted.group());
      }
    } catch (FileSystemException e) {
      // After "chown service FILE" the group is still root's, which the service cannot give.
      if (groupMatters(wanted)) {
        throw new IOException("this user cannot keep its group, " + wanted.group().getName(), e);
      }
    }
    if (!present.permissions().equals(wanted.permissions())) {
      view.setPermissions(wanted.permissions());
    }
    try {
      if (!present.owner().equals(wanted.owner())) {
        view.setOwner(wanted.owner());
      }
    } catch (FileSystemException e) {
      throw new IOException("this user cannot keep its owner, " + wanted.owner().getName(), e);
    }
  }

  /** Follows no link, so that root changes no other file through a name in another's folder. */
  static PosixFileAttributeView view(Path file) {
    return Files.getFileAttributeView(file, PosixFileAttributeView.class, NOFOLLOW_LINKS);
  }

  /** Whether the group's rights differ from everybody's. */
  private static boolean groupMatters(PosixFileAttributes file) {
    String mode = PosixFilePermissions.toString(file.permissions());
    return !mode.substring(3, 6).equals(mode.substring(6));
  }
}
