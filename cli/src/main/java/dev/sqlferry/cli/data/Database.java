package dev.sqlferry.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.sqlferry.cli.data.value.Unfit;
import dev.sqlferry.cli.report.TextReport;
import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/** A pool of sessions on the source or the target. Whatever its driver says goes through {@link #describe}. */
public final class Database implements AutoCloseable {
    private static final Pattern SECRET_PROPERTY =
            Pattern.compile("(?i).*(pass|pwd|secret|token|credential|logdata).*");

    private final Engine engine;
    private final List<String> secrets = new ArrayList<>();
    private final HikariDataSource pool;
    private final Set<Connection> prepared =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    public Database(Login login, int sessions) {
        engine = login.engine();
        String url = engine.reading().url(login.url());
        Properties properties = login.properties();
        for (String name : properties.stringPropertyNames()) {
            String value = properties.getProperty(name);
            if (SECRET_PROPERTY.matcher(name).matches() && !value.isEmpty()) {
                secrets.addAll(List.of(value, URLEncoder.encode(value, UTF_8)));
            }
        }
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        // The pool finds the driver's class through the thread.
        thread.setContextClassLoader(withJars(login.drivers()));
        try {
            HikariConfig config = new HikariConfig();
            config.setDriverClassName(driver(login, url).getClass().getName());
            config.setJdbcUrl(url);
            config.setDataSourceProperties(properties);
            config.setMinimumIdle(0);
            config.setMaximumPoolSize(sessions);
            pool = new HikariDataSource(config);
        } catch (Refusal e) {
            throw e;
        } catch (SQLException | RuntimeException e) {
            throw new Refusal("cannot connect to the " + login.side() + ": " + describe(e));
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    public Engine engine() {
        return engine;
    }

    public Reading reading() {
        return engine.reading();
    }

    /** A session that commits each statement. Closing it rolls back what is open, and gives it back. */
    public Connection open() throws SQLException {
        Connection session = pool.getConnection();
        try {
            Connection physical = session.unwrap(Connection.class);
            if (!prepared.contains(physical)) {
                reading().prepare(session);
                prepared.add(physical);
            }
            return session;
        } catch (SQLException e) {
            discard(session);
            throw e;
        }
    }

    /** Ends a session that is in the middle of something. */
    public void discard(Connection session) {
        pool.evictConnection(session);
    }

    /** A failure in one line, with no password. */
    public String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null
                && cause.getClass().getName().matches("com\\.zaxxer\\..*|.*(Transient|Execution).*")) {
            cause = cause.getCause();
        }
        boolean isWorded = cause instanceof SQLException || cause instanceof Refusal || cause instanceof Unfit;
        return withoutSecrets(isWorded ? String.valueOf(cause.getMessage()) : cause.toString());
    }

    /** With the place of a failure but not its own messages, which may quote a password. */
    public static IllegalStateException internalError(String description, RuntimeException failure) {
        IllegalStateException error = new IllegalStateException(description);
        error.setStackTrace(failure.getStackTrace());
        return error;
    }

    String withoutSecrets(String message) {
        String text = message;
        for (String secret : secrets) {
            text = text.replace(secret, "***");
        }
        return TextReport.printable(text.strip().replaceFirst("^ERROR: ", "").replaceAll("\\s*\n\\s*", "; "));
    }

    @Override
    public void close() {
        pool.close();
    }

    private static ClassLoader withJars(List<Path> jars) {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            try {
                urls.add(jar.toRealPath().toUri().toURL());
            } catch (IOException e) {
                throw new Refusal("read the driver", jar, e);
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), Database.class.getClassLoader());
    }

    private static Driver driver(Login login, String url) throws SQLException {
        for (Driver driver : Lists.concat(
                Collections.list(DriverManager.getDrivers()),
                ServiceLoader.load(Driver.class).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList())) {
            if (driver.acceptsURL(url)) {
                return driver;
            }
        }
        if (login.engine() == Engine.POSTGRES || login.engine() == Engine.TRINO) {
            throw new Refusal("--" + login.side() + "-url is not a URL that its driver can read");
        }
        throw new Refusal("no driver takes --" + login.side() + "-url; "
                + login.engine().reading().driverAdvice() + ", and name its jar with --driver or in SQLFERRY_DRIVERS");
    }
}
