-- Requests over HTTP.
CREATE PACKAGE utl_http AS
    TYPE req IS RECORD (url VARCHAR2(32767), method VARCHAR2(64), http_version VARCHAR2(64), private_hndl PLS_INTEGER);
    TYPE resp IS RECORD (status_code PLS_INTEGER, reason_phrase VARCHAR2(256), http_version VARCHAR2(64), private_hndl PLS_INTEGER);
    TYPE html_pieces IS TABLE OF VARCHAR2(2000) INDEX BY PLS_INTEGER;

    http_version_1_0 CONSTANT VARCHAR2(64) := 'HTTP/1.0';
    http_version_1_1 CONSTANT VARCHAR2(64) := 'HTTP/1.1';
    http_ok CONSTANT PLS_INTEGER := 200;
    http_created CONSTANT PLS_INTEGER := 201;
    http_accepted CONSTANT PLS_INTEGER := 202;
    http_no_content CONSTANT PLS_INTEGER := 204;
    http_bad_request CONSTANT PLS_INTEGER := 400;
    http_unauthorized CONSTANT PLS_INTEGER := 401;
    http_forbidden CONSTANT PLS_INTEGER := 403;
    http_not_found CONSTANT PLS_INTEGER := 404;
    http_proxy_auth_required CONSTANT PLS_INTEGER := 407;

    bad_argument EXCEPTION;
    PRAGMA EXCEPTION_INIT(bad_argument, -29261);
    bad_url EXCEPTION;
    PRAGMA EXCEPTION_INIT(bad_url, -29262);
    protocol_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(protocol_error, -29263);
    header_not_found EXCEPTION;
    PRAGMA EXCEPTION_INIT(header_not_found, -29265);
    end_of_body EXCEPTION;
    PRAGMA EXCEPTION_INIT(end_of_body, -29266);
    illegal_call EXCEPTION;
    PRAGMA EXCEPTION_INIT(illegal_call, -29267);
    http_client_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(http_client_error, -29268);
    http_server_error EXCEPTION;
    PRAGMA EXCEPTION_INIT(http_server_error, -29269);
    too_many_requests EXCEPTION;
    PRAGMA EXCEPTION_INIT(too_many_requests, -29270);
    init_failed EXCEPTION;
    PRAGMA EXCEPTION_INIT(init_failed, -29272);
    request_failed EXCEPTION;
    PRAGMA EXCEPTION_INIT(request_failed, -29273);
    transfer_timeout EXCEPTION;
    PRAGMA EXCEPTION_INIT(transfer_timeout, -29276);

    FUNCTION request(url VARCHAR2, proxy VARCHAR2 DEFAULT NULL, wallet_path VARCHAR2 DEFAULT NULL, wallet_password VARCHAR2 DEFAULT NULL)
        RETURN VARCHAR2;
    FUNCTION request_pieces(
        url VARCHAR2, max_pieces PLS_INTEGER DEFAULT 32767, proxy VARCHAR2 DEFAULT NULL, wallet_path VARCHAR2 DEFAULT NULL,
        wallet_password VARCHAR2 DEFAULT NULL) RETURN html_pieces;
    FUNCTION begin_request(url VARCHAR2, method VARCHAR2 DEFAULT 'GET', http_version VARCHAR2 DEFAULT NULL) RETURN req;
    FUNCTION get_response(r req) RETURN resp;
    FUNCTION get_header_count(r resp) RETURN PLS_INTEGER;
    FUNCTION get_detailed_sqlcode RETURN PLS_INTEGER;
    FUNCTION get_detailed_sqlerrm RETURN VARCHAR2;
    PROCEDURE set_header(r req, name VARCHAR2, value VARCHAR2 DEFAULT NULL);
    PROCEDURE set_authentication(r req, username VARCHAR2, password VARCHAR2, scheme VARCHAR2 DEFAULT 'Basic', for_proxy BOOLEAN DEFAULT FALSE);
    PROCEDURE write_text(r req, data VARCHAR2);
    PROCEDURE write_line(r req, data VARCHAR2);
    PROCEDURE write_raw(r req, data RAW);
    PROCEDURE get_header(r resp, n PLS_INTEGER, name OUT VARCHAR2, value OUT VARCHAR2);
    PROCEDURE get_header_by_name(r resp, name VARCHAR2, value OUT VARCHAR2, n PLS_INTEGER DEFAULT 1);
    PROCEDURE get_authentication(r resp, scheme OUT VARCHAR2, realm OUT VARCHAR2, for_proxy BOOLEAN DEFAULT FALSE);
    PROCEDURE read_text(r resp, data OUT VARCHAR2, len PLS_INTEGER DEFAULT NULL);
    PROCEDURE read_line(r resp, data OUT VARCHAR2, remove_crlf BOOLEAN DEFAULT FALSE);
    PROCEDURE read_raw(r resp, data OUT RAW, len PLS_INTEGER DEFAULT NULL);
    PROCEDURE end_request(r req);
    PROCEDURE end_response(r resp);
END;
/
