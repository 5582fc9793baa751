package dev.sqlferry.test;

import dev.sqlferry.api.Options;
import dev.sqlferry.api.SourceFile;
import dev.sqlferry.api.Sqlferry;
import dev.sqlferry.api.Translation;
import dev.sqlferry.cli.data.Sql;
import dev.sqlferry.grammar.ast.Lists;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.h2.tools.SimpleResultSet;
import org.postgresql.core.NativeQuery;
import org.postgresql.core.Parser;

/**
 * A JDBC driver in the place of Oracle's or Teradata's. A query on data runs on PostgreSQL as its translation, so it must be
 * the vendor's SQL. Columns have the type names and codes of the vendor's driver, and the dictionary gives canned answers.
 */
final class StandIn implements Driver, AutoCloseable {
    interface Answer {
        List<List<String>> rows(List<Object> values) throws SQLException;
    }

    private static final Pattern DESCRIBES = Pattern.compile("SELECT \\* FROM (\\S+) WHERE 1 = 0");

    final Postgres database = new Postgres();
    final String url;
    /** Each statement and each URL that it was given. */
    final List<String> log = new CopyOnWriteArrayList<>();

    private final String dialect;
    private final String ddl;
    private final Map<String, Answer> answers = new ConcurrentHashMap<>();
    private final Map<String, String> rewrites = new LinkedHashMap<>();
    private final Map<String, List<String>> columns = new HashMap<>();

    StandIn(String dialect, String ddl) throws SQLException {
        this.dialect = dialect;
        this.ddl = ddl;
        this.url = (dialect.equals("oracle") ? "jdbc:oracle:stand-in:" : "jdbc:teradata://stand-in/DATABASE=d")
                + UUID.randomUUID().toString().substring(0, 8);
        database.run(Move.installScript(dialect, "postgres", ddl));
        List.of("ALTER SESSION", "SET SESSION", "SET TRANSACTION", "BEGIN", "LOCKING TABLE")
                .forEach(start -> answer(start + ".*"));
        DriverManager.registerDriver(this);
    }

    /** Each column is its name, its type's name, its JDBC code and its precision, between colons. */
    void describe(String table, String... described) {
        columns.put(table, List.of(described));
    }

    /** Each row has bars between its cells. */
    void answer(String statement, String... rows) {
        answer(statement, values -> Lists.map(List.of(rows), row -> List.of(row.split("\\|", -1))));
    }

    void answer(String statement, Answer answer) {
        answers.put(statement, answer);
    }

    /** For what has no translation, such as a row's address. */
    void rewrite(String pattern, String replacement) {
        rewrites.put(pattern, replacement);
    }

    @Override
    public Connection connect(String address, Properties properties) throws SQLException {
        if (!acceptsURL(address)) {
            return null;
        }
        log.add(address);
        Connection real = DriverManager.getConnection(Move.url(database));
        Sql.execute(real, "SET TimeZone = 'Asia/Kolkata'; SET IntervalStyle = sql_standard");
        return proxy(Connection.class, (self, method, arguments) -> switch (method.getName()) {
            case "createStatement" -> statement(real, Statement.class, null);
            case "prepareStatement" -> statement(real, PreparedStatement.class, (String) arguments[0]);
            case "unwrap" -> self;
            default -> method.invoke(real, arguments);
        });
    }

    private <T extends Statement> T statement(Connection real, Class<T> type, String prepared) throws SQLException {
        Statement plain = real.createStatement();
        List<Object> values = new ArrayList<>();
        AtomicReference<ResultSet> result = new AtomicReference<>();
        return proxy(type, (self, method, arguments) -> switch (method.getName()) {
            case "setObject" -> values.add(arguments[1]);
            case "execute", "executeQuery" -> {
                result.set(run(plain, prepared == null ? (String) arguments[0] : prepared, values));
                yield method.getName().equals("execute") ? (Object) true : result.get();
            }
            case "getResultSet" -> result.get();
            default -> method.invoke(plain, arguments);
        });
    }

    private ResultSet run(Statement plain, String sql, List<Object> values) throws SQLException {
        log.add(sql);
        SimpleResultSet canned = new SimpleResultSet();
        Matcher table = DESCRIBES.matcher(sql);
        if (table.matches()) {
            return described(canned, columns.get(table.group(1)));
        }
        for (Map.Entry<String, Answer> answer : answers.entrySet()) {
            if (sql.matches("(?s)" + answer.getKey())) {
                List<List<String>> rows = answer.getValue().rows(values);
                for (int i = 0; i < (rows.isEmpty() ? 1 : rows.get(0).size()); i++) {
                    canned.addColumn("c" + i, Types.VARCHAR, 0, 0);
                }
                rows.forEach(row -> canned.addRow(row.toArray()));
                return canned;
            }
        }
        return plain.executeQuery(translated(sql));
    }

    /** H2's result knows only its own types. */
    private static ResultSet described(SimpleResultSet canned, List<String> described) {
        ResultSetMetaData types = proxy(ResultSetMetaData.class, (self, method, arguments) -> {
            String[] parts = arguments == null ? null : (described.get((int) arguments[0] - 1) + ":0").split(":", -1);
            return switch (method.getName()) {
                case "getColumnCount" -> described.size();
                case "getColumnName" -> parts[0];
                case "getColumnTypeName" -> parts[1];
                case "getColumnType" -> Integer.valueOf(parts[2]);
                default -> Integer.valueOf(parts[3]);
            };
        });
        return proxy(
                ResultSet.class,
                (self, method, arguments) ->
                        method.getName().equals("getMetaData") ? types : method.invoke(canned, arguments));
    }

    /** Installs the helpers that it needs. */
    synchronized String translated(String sql) throws SQLException {
        String query = sql;
        for (Map.Entry<String, String> rewrite : rewrites.entrySet()) {
            query = query.replaceAll(rewrite.getKey(), rewrite.getValue());
        }
        Translation translation = Sqlferry.convert(
                Options.of(dialect, "postgres"),
                List.of(SourceFile.of("ddl", ddl).forTypesOnly(), SourceFile.of("query", query + ";")));
        if (translation.hasManualWork()) {
            throw new SQLException("the stand-in cannot run " + sql + ": " + translation.findings());
        }
        String script = translation.script().replaceAll("(?m)^\\\\.*", "");
        List<NativeQuery> statements = Parser.parseJdbcSql(script, true, false, true, false, false);
        for (NativeQuery helper : statements.subList(0, statements.size() - 1)) {
            database.run(helper.nativeSql);
        }
        return Lists.last(statements).nativeSql;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(
                StandIn.class.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
                    try {
                        return method.getName().equals("equals")
                                ? self == arguments[0]
                                : handler.invoke(self, method, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    @Override
    public boolean acceptsURL(String address) {
        return address.startsWith(url);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String address, Properties properties) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() {
        return Logger.getGlobal();
    }

    @Override
    public void close() throws SQLException {
        DriverManager.deregisterDriver(this);
        database.close();
    }
}
