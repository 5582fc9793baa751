package dev.sqlferry.cli.data;

import dev.sqlferry.cli.workspace.Refusal;
import dev.sqlferry.grammar.ast.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Gives the pool its sessions, each one set up. DriverManager would not use a driver from a jar that the user names. */
final class DriverSource implements DataSource {
    private final Driver driver;
    private final String url;
    private final Properties properties;
    private final Reading reading;

    DriverSource(Login login, Properties properties) throws SQLException {
        this.reading = login.engine().reading();
        this.url = reading.url(login.url());
        this.driver = driver(login, url);
        this.properties = properties;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection session = driver.connect(url, (Properties) properties.clone());
        try {
            reading.prepare(session);
            return session;
        } catch (SQLException e) {
            session.close();
            throw e;
        }
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public void setLogWriter(PrintWriter log) {}

    @Override
    public void setLoginTimeout(int seconds) {}

    @Override
    public int getLoginTimeout() {
        return 0;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public <T> T unwrap(Class<T> type) {
        return type.cast(this);
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    private static Driver driver(Login login, String url) throws SQLException {
        List<Driver> named = login.drivers().isEmpty()
                ? List.of()
                : ServiceLoader.load(Driver.class, withJars(login.drivers())).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
        for (Driver driver : Lists.concat(named, Collections.list(DriverManager.getDrivers()))) {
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

    private static ClassLoader withJars(List<Path> jars) {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            try {
                urls.add(jar.toRealPath().toUri().toURL());
            } catch (IOException e) {
                throw new Refusal("read the driver", jar, e);
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), DriverSource.class.getClassLoader());
    }
}
