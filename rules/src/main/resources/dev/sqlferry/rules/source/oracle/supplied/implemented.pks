-- The bodies of functions that a type implements. IMPLEMENTATION is that type, OUTCOME the function's result, and ARGUMENTS its own.
CREATE PACKAGE BODY implemented AS
    FUNCTION aggregate RETURN outcome IS
        odci_context implementation;
        odci_aggregated outcome;
        odci_status NUMBER;
    BEGIN
        odci_status := implementation.odciaggregateinitialize(odci_context);
        FOR odci_place IN 1 .. NVL(CARDINALITY(arguments), 0) LOOP
            EXIT WHEN odci_status <> 0;
            odci_status := odci_context.odciaggregateiterate(arguments(odci_place));
        END LOOP;
        IF odci_status = 0 THEN
            odci_status := odci_context.odciaggregateterminate(odci_aggregated, 0);
        END IF;
        IF odci_status <> 0 THEN
            RAISE odciconst.failed;
        END IF;
        RETURN odci_aggregated;
    END;

    FUNCTION table_function RETURN outcome IS
        odci_context implementation;
        odci_batch outcome;
        odci_status NUMBER;
    BEGIN
        odci_status := implementation.odcitablestart(odci_context, arguments);
        WHILE odci_status = 0 LOOP
            odci_status := odci_context.odcitablefetch(100, odci_batch);
            EXIT WHEN NVL(CARDINALITY(odci_batch), 0) = 0;
            FOR odci_place IN 1 .. odci_batch.COUNT LOOP
                PIPE ROW (odci_batch(odci_place));
            END LOOP;
        END LOOP;
        IF odci_status = 0 THEN
            odci_status := odci_context.odcitableclose();
        END IF;
        IF odci_status <> 0 THEN
            RAISE odciconst.failed;
        END IF;
        RETURN;
    END;

    FUNCTION described_function RETURN outcome IS
        odci_context implementation;
        odci_call odcitabfuncinfo;
        odci_batch ANYDATASET;
        odci_rows odcivarchar2list;
        odci_status NUMBER;
    BEGIN
        odci_status := implementation.odcitabledescribe(odci_call.rettype, arguments);
        IF odci_status = 0 THEN
            odci_status := implementation.odcitableprepare(odci_context, odci_call, arguments);
        END IF;
        IF odci_status = 0 THEN
            odci_status := implementation.odcitablestart(odci_context, arguments);
        END IF;
        WHILE odci_status = 0 LOOP
            odci_status := odci_context.odcitablefetch(100, odci_batch);
            odci_rows := anydataset.instances(odci_batch);
            EXIT WHEN odci_rows.COUNT = 0;
            FOR odci_place IN 1 .. odci_rows.COUNT LOOP
                PIPE ROW (odci_rows(odci_place));
            END LOOP;
        END LOOP;
        IF odci_status = 0 THEN
            odci_status := odci_context.odcitableclose();
        END IF;
        IF odci_status <> 0 THEN
            RAISE odciconst.failed;
        END IF;
        RETURN;
    END;
END;
/
