package dovetail.formats.burrtools;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.InputException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of a BurrTools file, with those of its children that state the puzzle. Stored solutions are skipped. */
final class XmlElement {
    /** The most bytes in a file once it is unpacked. */
    static final int LARGEST = 64 << 20;

    private static final int MOST_ELEMENTS = 500_000;
    private static final int DEEPEST = 10_000;
    private static final Set<String> KEPT = Set.of(
            "gridType",
            "colors",
            "color",
            "shapes",
            "voxel",
            "problems",
            "problem",
            "shape",
            "group",
            "result",
            "bitmap",
            "pair");

    private final String name;
    private final Lines source;
    private final long line;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<XmlElement> children = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private XmlElement(XMLStreamReader xml, Lines source, long line) {
        this.source = source;
        this.line = line;
        name = xml.getLocalName();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
    }

    /** Parses the remaining lines, and returns the root. */
    static XmlElement parse(Lines lines) {
        lines.limitBytes(LARGEST);
        if (!lines.nextFilled()) {
            throw lines.error(0, "the input is empty; give a file that BurrTools has saved");
        }
        long linesBefore = lines.number() - 1;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        LineCharacters characters = new LineCharacters(lines);
        try {
            return tree(factory.createXMLStreamReader(characters), lines, linesBefore);
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
            long line =
                    e.getLocation() == null ? 0 : linesBefore + e.getLocation().getLineNumber();
            throw lines.error(
                    Math.min(line, lines.number()),
                    "not valid XML: " + cause + (characters.ended ? " The file may be cut off." : ""));
        }
    }

    String name() {
        return name;
    }

    String text() {
        return text.toString();
    }

    /** Returns the children of this name. */
    List<XmlElement> all(String child) {
        return children.stream().filter(each -> each.name.equals(child)).toList();
    }

    /** Returns the elements of a list such as {@code shapes/shape}. */
    List<XmlElement> all(String list, String child) {
        return all(list).stream().flatMap(each -> each.all(child).stream()).toList();
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    /** Returns an attribute, which is empty if it is absent. */
    String attribute(String attribute) {
        return attributes.getOrDefault(attribute, "").strip();
    }

    /** Returns an attribute that must be a whole number from 0. */
    int number(String attribute) {
        if (!has(attribute)) {
            throw error("<" + name + "> has no " + attribute);
        }
        return at(() -> (int) Words.number(attribute(attribute), attribute + " of <" + name + ">", Integer.MAX_VALUE));
    }

    /** Runs a step, and gives its error this element's line. */
    <T> T at(Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    InputException error(String message) {
        return source.error(line, message);
    }

    private static XmlElement tree(XMLStreamReader xml, Lines lines, long linesBefore) throws XMLStreamException {
        Deque<XmlElement> open = new ArrayDeque<>();
        XmlElement root = null;
        int skippedDepth = 0;
        int elements = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.DTD) {
                throw lines.error(
                        linesBefore + xml.getLocation().getLineNumber(),
                        "a DOCTYPE has no place in a BurrTools file; remove it");
            } else if (xml.isStartElement()
                    && root != null
                    && (skippedDepth > 0 || !KEPT.contains(xml.getLocalName()))) {
                // Each piece of a stored disassembly can add a level.
                if (++skippedDepth > DEEPEST) {
                    throw lines.error("too large: elements are nested more than " + DEEPEST + " deep");
                }
            } else if (xml.isStartElement()) {
                if (++elements > MOST_ELEMENTS) {
                    throw lines.error("too large: more than " + MOST_ELEMENTS + " shapes, problems and their parts");
                }
                XmlElement element = new XmlElement(
                        xml, lines, linesBefore + xml.getLocation().getLineNumber());
                if (root == null) {
                    root = element;
                } else {
                    open.element().children.add(element);
                }
                open.push(element);
            } else if (xml.isEndElement() && skippedDepth > 0) {
                skippedDepth--;
            } else if (xml.isEndElement()) {
                open.pop();
            } else if (xml.isCharacters()
                    && skippedDepth == 0
                    && open.element().name.equals("voxel")) {
                open.element().text.append(xml.getText());
            }
        }
        return Objects.requireNonNull(root);
    }

    /** The text from the current line on. It is decoded already, whatever encoding it declares. */
    private static final class LineCharacters extends Reader {
        private final Lines lines;
        private String line;
        private int next;
        private boolean ended;

        LineCharacters(Lines lines) {
            this.lines = lines;
            line = lines.text().stripLeading() + "\n";
        }

        @Override
        public int read(char[] buffer, int from, int length) {
            if (next == line.length()) {
                if (!lines.next()) {
                    ended = true;
                    return -1;
                }
                line = lines.text() + "\n";
                next = 0;
            }
            int count = Math.min(length, line.length() - next);
            line.getChars(next, next + count, buffer, from);
            next += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
