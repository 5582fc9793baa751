-- Queues. A payload has the type of the argument that a call gives for it.
CREATE PACKAGE dbms_aq AS
    "IMMEDIATE" CONSTANT PLS_INTEGER := 1;
    on_commit CONSTANT PLS_INTEGER := 2;
    browse CONSTANT PLS_INTEGER := 1;
    locked CONSTANT PLS_INTEGER := 2;
    remove CONSTANT PLS_INTEGER := 3;
    remove_nodata CONSTANT PLS_INTEGER := 4;
    first_message CONSTANT PLS_INTEGER := 1;
    next_transaction CONSTANT PLS_INTEGER := 2;
    next_message CONSTANT PLS_INTEGER := 3;
    forever CONSTANT PLS_INTEGER := -1;
    no_wait CONSTANT PLS_INTEGER := 0;
    no_delay CONSTANT PLS_INTEGER := 0;
    never CONSTANT PLS_INTEGER := -1;

    TYPE enqueue_options_t IS RECORD (visibility PLS_INTEGER DEFAULT on_commit, relative_msgid RAW(16), transformation VARCHAR2(261));
    TYPE dequeue_options_t IS RECORD (
        consumer_name VARCHAR2(128), dequeue_mode PLS_INTEGER DEFAULT remove, navigation PLS_INTEGER DEFAULT next_message,
        visibility PLS_INTEGER DEFAULT on_commit, wait PLS_INTEGER DEFAULT forever, msgid RAW(16), correlation VARCHAR2(128),
        deq_condition VARCHAR2(4000), transformation VARCHAR2(261));
    TYPE message_properties_t IS RECORD (
        priority PLS_INTEGER DEFAULT 1, delay PLS_INTEGER DEFAULT no_delay, expiration PLS_INTEGER DEFAULT never,
        correlation VARCHAR2(128), attempts PLS_INTEGER, exception_queue VARCHAR2(261), enqueue_time DATE, state PLS_INTEGER);

    PROCEDURE enqueue(
        queue_name VARCHAR2, enqueue_options enqueue_options_t, message_properties message_properties_t, payload any_type, msgid OUT RAW);
    PROCEDURE dequeue(
        queue_name VARCHAR2, dequeue_options dequeue_options_t, message_properties OUT message_properties_t, payload OUT any_type,
        msgid OUT RAW);
END;
/
