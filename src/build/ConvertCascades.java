import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * Converts OpenCV's Haar cascades from XML to the binary form that {@code CascadeFile} describes
 * and reads, so that the library needs no XML parser. Each file's opening comment, which holds its
 * licence, is written beside it. The build runs {@code java ConvertCascades.java FROM TO}.
 */
final class ConvertCascades {
  private final List<Element> features;
  private final DataOutputStream out;

  private ConvertCascades(List<Element> features, DataOutputStream out) {
    this.features = features;
    this.out = out;
  }

  public static void main(String[] args) throws Exception {
    Path target = Files.createDirectories(Path.of(args[1]));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(args[0]), "*.xml")) {
      for (Path file : files) {
        Document xml =
            DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        String name = file.getFileName().toString().replace(".xml", "");
        Files.writeString(target.resolve(name + ".license.txt"), licence(xml));
        convert(child(xml.getDocumentElement(), "cascade"), target.resolve(name + ".bin"));
      }
    }
  }

  private static String licence(Document xml) {
    if (xml.getFirstChild().getNodeType() != Node.COMMENT_NODE) {
      throw new IllegalArgumentException(xml.getDocumentURI() + " does not open with its licence");
    }
    return xml.getFirstChild().getTextContent();
  }

  private static void convert(Element cascade, Path file) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      new ConvertCascades(children(child(cascade, "features")), out)
          .writeStages(children(child(cascade, "stages")));
    }
  }

  private void writeStages(List<Element> stages) throws IOException {
    out.writeShort(stages.size());
    for (Element stage : stages) {
      out.writeFloat(numbers(child(stage, "stageThreshold"))[0]);
      List<Element> trees = children(child(stage, "weakClassifiers"));
      out.writeShort(trees.size());
      for (Element tree : trees) {
        writeTree(numbers(child(tree, "internalNodes")), numbers(child(tree, "leafValues")));
      }
    }
  }

  /**
   * A node is four numbers: its child below the threshold, its other child, its feature and the
   * threshold. Child -i is leaf i. A tree of one node has that node written twice.
   */
  private void writeTree(float[] nodes, float[] leaves) throws IOException {
    int last = nodes.length - 4;
    writeSplit(nodes, 0, leaves);
    writeSplit(nodes, last, leaves);
    out.writeFloat(leaves[(int) -nodes[last + 1]]);
  }

  /** Where the leaf is above the threshold, both sides of the comparison are negated. */
  private void writeSplit(float[] nodes, int at, float[] leaves) throws IOException {
    int sign = nodes[at] <= 0 ? 1 : -1;
    Element feature = features.get((int) nodes[at + 2]);
    Node tilted = feature.getElementsByTagName("tilted").item(0);
    List<Element> rectangles = children(child(feature, "rects"));
    out.writeBoolean(tilted != null && numbers(tilted)[0] != 0);
    out.writeByte(rectangles.size());
    for (Element rectangle : rectangles) {
      float[] numbers = numbers(rectangle);
      for (int i = 0; i < 4; i++) {
        out.writeByte((int) numbers[i]);
      }
      out.writeFloat(sign * numbers[4]);
    }
    out.writeFloat(sign * nodes[at + 3]);
    out.writeFloat(leaves[(int) -nodes[sign > 0 ? at : at + 1]]);
  }

  private static Element child(Element parent, String name) {
    return children(parent).stream()
        .filter(child -> child.getTagName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static List<Element> children(Element parent) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  private static float[] numbers(Node node) {
    String[] words = node.getTextContent().trim().split("\\s+");
    float[] numbers = new float[words.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Float.parseFloat(words[i]);
    }
    return numbers;
  }
}
