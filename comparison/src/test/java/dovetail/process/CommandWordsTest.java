package dovetail.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.InputException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CommandWordsTest {
    @Test
    void quotesKeepSpacesAndNothingIsExpanded() {
        assertThat(CommandWords.split("  './my solver' -x \"a 'b' \\\"c\" '' $HOME|* one\\ word C:\\bin\\a.exe "))
                .containsExactly("./my solver", "-x", "a 'b' \"c", "", "$HOME|*", "one word", "C:\\bin\\a.exe");
    }

    @Test
    void anUnclosedQuoteIsAnInputError() {
        assertThatThrownBy(() -> CommandWords.split("solve 'a b"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("unclosed '");
    }

    @Property(seed = "1", tries = 300)
    void joinedWordsSplitBackTheSame(
            @ForAll @Size(max = 4) List<@Chars({'a', ' ', '\'', '"', '\\', '$', '\n'}) String> words) {
        assertThat(CommandWords.split(CommandWords.join(words))).isEqualTo(words);
    }
}
