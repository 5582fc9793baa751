-- The type of a collection's elements, or the name and code of an attribute. Sizes are not kept.
CREATE OR REPLACE ${PROCEDURE} sqlferry.anytype_getattreleminfo(
    self text, pos integer, ${OUT} prec integer, ${OUT} scale integer, ${OUT} len integer, ${OUT} csid integer, ${OUT} csfrm integer,
    ${OUT} attr_elt_type text, ${OUT} aname text, ${OUT} result integer)
LANGUAGE plpgsql AS $$
DECLARE
    parts text[] := self;
BEGIN
    attr_elt_type := CASE WHEN parts[1] <> '108' THEN parts[2] END;
    aname := CASE WHEN parts[1] = '108' THEN parts[2 * pos] END;
    result := coalesce((attr_elt_type::text[])[1], parts[2 * pos + 1]);
END
$$;
