package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostTest {
  @Test
  void recognisesSilentlyChangesNoSettingAndExits(@TempDir Path folder) throws Exception {
    // Four cores, so that a change to one FFT thread shows on any machine.
    assertThat(Jvm.run(Host.class, folder, "-XX:ActiveProcessorCount=4")).isEmpty();
  }
}
