package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.detect.Stage.Rectangle;
import io.github.monogenic.mbc.detect.Stage.Split;
import io.github.monogenic.mbc.detect.Stage.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the OpenCV cascades in our jar: Haar features, and trees of two splits. */
final class CascadeFile {
  private final List<Float> thresholds = new ArrayList<>();
  private final List<Integer> firstTrees = new ArrayList<>();
  private final List<float[]> nodes = new ArrayList<>();
  private final List<float[]> leaves = new ArrayList<>();
  private final List<List<float[]>> features = new ArrayList<>();
  private final BitSet diagonal = new BitSet();

  private CascadeFile() {}

  static List<Stage> read(String name) {
    try (InputStream in = CascadeFile.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException("the cascade " + name + " is missing from mbc's jar");
      }
      CascadeFile file = new CascadeFile();
      file.parse(XMLInputFactory.newDefaultFactory().createXMLStreamReader(in));
      return file.stages();
    } catch (IOException | XMLStreamException e) {
      throw new IllegalStateException("the cascade " + name + " in mbc's jar is damaged", e);
    }
  }

  private void parse(XMLStreamReader xml) throws XMLStreamException {
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamReader.START_ELEMENT) {
        switch (xml.getLocalName()) {
          case "stageThreshold" -> {
            thresholds.add(numbers(xml)[0]);
            firstTrees.add(nodes.size());
          }
          case "internalNodes" -> nodes.add(numbers(xml));
          case "leafValues" -> leaves.add(numbers(xml));
          case "rects" -> {
            List<float[]> rectangles = new ArrayList<>();
            while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
              rectangles.add(numbers(xml));
            }
            features.add(rectangles);
          }
          case "tilted" -> diagonal.set(features.size() - 1, numbers(xml)[0] != 0);
          default -> {}
        }
      }
    }
    firstTrees.add(nodes.size());
  }

  private static float[] numbers(XMLStreamReader xml) throws XMLStreamException {
    StringTokenizer words = new StringTokenizer(xml.getElementText());
    float[] numbers = new float[words.countTokens()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Float.parseFloat(words.nextToken());
    }
    return numbers;
  }

  private List<Stage> stages() {
    List<Stage> stages = new ArrayList<>();
    for (int s = 0; s < thresholds.size(); s++) {
      List<Tree> trees = new ArrayList<>();
      for (int t = firstTrees.get(s); t < firstTrees.get(s + 1); t++) {
        trees.add(tree(nodes.get(t), leaves.get(t)));
      }
      stages.add(new Stage(thresholds.get(s), trees));
    }
    return stages;
  }

  /** A node is: child if below, child otherwise, feature, threshold. Child -i is leaf i. */
  private Tree tree(float[] node, float[] leaf) {
    int last = node.length - 4;
    return new Tree(split(node, 0, leaf), split(node, last, leaf), leaf[(int) -node[last + 1]]);
  }

  /** Where the leaf is on the upper side, both sides of the comparison are negated. */
  private Split split(float[] node, int at, float[] leaf) {
    int sign = node[at] <= 0 ? 1 : -1;
    int feature = (int) node[at + 2];
    List<Rectangle> rectangles = new ArrayList<>();
    for (float[] r : features.get(feature)) {
      rectangles.add(
          new Rectangle(
              (int) r[0], (int) r[1], (int) r[2], (int) r[3], diagonal.get(feature), sign * r[4]));
    }
    return new Split(rectangles, sign * node[at + 3], leaf[(int) -node[sign > 0 ? at : at + 1]]);
  }
}
