package dev.sqlferry.cli.extract;

import dev.sqlferry.cli.workspace.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** How one source gives the text of its definitions. It only reads. */
public interface Dictionary {
    /** By the source's name, as the command line takes it. */
    static Dictionary of(String source) {
        return switch (source.toLowerCase(Locale.ROOT)) {
            case "oracle" -> new OracleDictionary();
            case "teradata" -> new TeradataDictionary();
            case "greenplum" -> new PostgresDictionary();
            default -> throw new Refusal("extract reads teradata, oracle or greenplum, and not " + source);
        };
    }

    /** An owner, a database or a schema. {@code isSystem} says that it is the vendor's. */
    record Owner(String name, boolean isSystem) {}

    /** Sets the session up, and gives every owner. */
    List<Owner> open(Connection session) throws SQLException;

    void read(Connection session, String owner, Definitions into) throws SQLException;
}
