-- The request and the headers of a page.
CREATE PACKAGE owa_util AS
    TYPE ident_arr IS TABLE OF VARCHAR2(30) INDEX BY PLS_INTEGER;
    TYPE num_arr IS TABLE OF NUMBER INDEX BY PLS_INTEGER;
    TYPE vc_arr IS TABLE OF VARCHAR2(32000) INDEX BY PLS_INTEGER;

    FUNCTION get_cgi_env(param_name VARCHAR2) RETURN VARCHAR2;
    PROCEDURE mime_header(ccontent_type VARCHAR2 DEFAULT 'text/html', bclose_header BOOLEAN DEFAULT TRUE, ccharset VARCHAR2 DEFAULT NULL);
    PROCEDURE redirect_url(curl VARCHAR2, bclose_header BOOLEAN DEFAULT TRUE);
    PROCEDURE status_line(nstatus INTEGER, creason VARCHAR2 DEFAULT NULL, bclose_header BOOLEAN DEFAULT TRUE);
    PROCEDURE who_called_me(owner OUT VARCHAR2, name OUT VARCHAR2, lineno OUT NUMBER, caller_t OUT VARCHAR2);
END;
/
