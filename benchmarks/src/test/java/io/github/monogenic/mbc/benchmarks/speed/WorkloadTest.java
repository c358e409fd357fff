package io.github.monogenic.mbc.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadTest {
  @Test
  void syntheticSetsHaveTheImagesAndPeopleAskedFor() {
    List<LabelledFace> faces = Workload.synthetic(12_776, 222);
    assertThat(faces).hasSize(12_776).doesNotHaveDuplicates();
    assertThat(faces.stream().map(LabelledFace::person).distinct()).hasSize(222);
  }
}
