package dovetail.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFileTest {
    private final BenchResults results = new ResultsBuilder()
            .counts("é", Long.MAX_VALUE, 1.5)
            .timesOut("b", 3)
            .build();

    @TempDir
    Path folder;

    @Test
    void whatIsWrittenReadsBackEqual() throws IOException {
        write();
        assertThat(ResultFile.read(folder)).isEqualTo(results);
        assertThat(Files.readAllLines(file())).allMatch(line -> line.startsWith("{\"format\":1,\"type\":"));
        assertThat(Files.readString(file())).contains("\"count\":\"9223372036854775807\"", "\"ending\":\"timeout\"");
    }

    @Test
    void aFileCutOffAnywhereKeepsItsWholeRunsAndCanBeAddedTo() throws IOException {
        write();
        byte[] whole = Files.readAllBytes(file());
        for (int length = whole.length - 1; length >= 0; length -= length < 12 ? 1 : 1 + length / 12) {
            Files.write(file(), Arrays.copyOf(whole, length));
            long lines =
                    IntStream.range(0, length).filter(i -> whole[i] == '\n').count();
            List<RunRecord> expected = new ArrayList<>(results.runs().subList(0, (int) Math.max(0, lines - 2)));
            try (ResultFile file = ResultFile.open(folder)) {
                assertThat(file.resume(results.setup()).runs()).isEqualTo(expected);
                file.add(results.runs().get(1));
            }
            expected.add(results.runs().get(1));
            assertThat(ResultFile.read(folder).runs()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"repeat\":1 | \"repeat\":x | results.jsonl:3: this line is not a record",
                "\"repeat\":1 | \"other\":1 | results.jsonl:3: this line is not a record",
                "\"format\":1 | \"format\":2 | results.jsonl:1: the results have format 2"
            })
    void damageIsNamedByItsLine(String good, String bad, String message) throws IOException {
        write();
        Files.writeString(file(), Files.readString(file()).replace(good, bad));
        assertThatThrownBy(() -> ResultFile.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"my notes", "my notes\n", "{\"type\":\"solution\"}\n"})
    void aFileThatIsNotOursIsLeftAlone(String content) throws IOException {
        Files.writeString(file(), content);
        assertThatThrownBy(this::write).isInstanceOf(InputException.class);
        assertThat(Files.readString(file())).isEqualTo(content);
    }

    @Test
    void aFolderHasOneWriterAtATime() {
        ResultFile first = ResultFile.open(folder);
        assertThatThrownBy(this::write).hasMessageContaining("in use by another bench");
        first.close();
        write();
    }

    private Path file() {
        return folder.resolve(ResultFile.NAME);
    }

    private void write() {
        try (ResultFile file = ResultFile.open(folder)) {
            file.resume(results.setup());
            results.environments().forEach(file::add);
            results.runs().forEach(file::add);
        }
    }
}
