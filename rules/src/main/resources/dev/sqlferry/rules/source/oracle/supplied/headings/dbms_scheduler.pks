-- Jobs and calendars. Members with many optional parameters are left to their calls, which name what they pass.
CREATE PACKAGE dbms_scheduler AS
    FUNCTION generate_job_name(prefix VARCHAR2 DEFAULT 'JOB$_') RETURN VARCHAR2;
    PROCEDURE evaluate_calendar_string(
        calendar_string VARCHAR2, start_date TIMESTAMP WITH TIME ZONE, return_date_after TIMESTAMP WITH TIME ZONE,
        next_run_date OUT TIMESTAMP WITH TIME ZONE);
    PROCEDURE get_attribute(name VARCHAR2, attribute VARCHAR2, value OUT VARCHAR2);
    PROCEDURE run_job(job_name VARCHAR2, use_current_session BOOLEAN DEFAULT TRUE);
    PROCEDURE stop_job(job_name VARCHAR2, force BOOLEAN DEFAULT FALSE);
    PROCEDURE drop_job(job_name VARCHAR2, force BOOLEAN DEFAULT FALSE, defer BOOLEAN DEFAULT FALSE);
    PROCEDURE enable(name VARCHAR2);
    PROCEDURE disable(name VARCHAR2, force BOOLEAN DEFAULT FALSE);
END;
/
