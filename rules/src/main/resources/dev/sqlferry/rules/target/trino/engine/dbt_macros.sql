{# A model's schema is the source's database, with no prefix. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}

{# A variable as text. Backslashes are written as escapes, since the adapter takes one before a quote for an escape. #}
{% macro text_literal(value) -%}
    {% set text = (value | string).replace("'", "''") -%}
    {% if value is none %}NULL
    {%- elif "\\" in text %}U&'{{ text.replace("\\", "\\005C") }}'
    {%- else %}'{{ text }}'
    {%- endif %}
{%- endmacro %}

{# A variable that the model casts to another type than text. An empty one is NULL. #}
{% macro sql_literal(value) -%}
    {{ text_literal(none if value == "" else value) }}
{%- endmacro %}

{# These also take an ISO timestamp such as 2024-05-30T02:00:00+02:00, and keep the parts that their type has. #}
{% macro iso_literal(value, parts) -%}
    {% set iso = modules.re.fullmatch("(\\d{4}-\\d\\d-\\d\\d)[T ]([\\d:.]+) ?(Z|[+-]\\d\\d:\\d\\d)?", value | string) -%}
    {{ sql_literal(iso.groups()[:parts] | select | join(" ") | replace("Z", "UTC") if iso else value) }}
{%- endmacro %}
{% macro date_literal(value) %}{{ iso_literal(value, 1) }}{% endmacro %}
{% macro timestamp_literal(value) %}{{ iso_literal(value, 2) }}{% endmacro %}
{% macro timestamp_tz_literal(value) %}{{ iso_literal(value, 3) }}{% endmacro %}

{# A work table of this run. #}
{% macro work_table(name) -%}
    {% set place = WORK_SCHEMA %}
    {{ return(api.Relation.create(
        database=place[0] if place | length == 2 else target.database,
        schema=place[-1],
        identifier=name ~ modules.re.sub("[^a-z0-9_]", "_", var("run_id") | string | lower),
    )) }}
{%- endmacro %}

{# The table of a model that this one cannot wait for: it comes later, or it waits for this one. #}
{% macro table_of(name) -%}
    {{ graph.nodes["model." ~ model.package_name ~ "." ~ name].relation_name if execute }}
{%- endmacro %}

{# Ends a statement. No text of a model holds the id of the invocation, so this is found only here. #}
{% macro next_step() %}; -- {{ invocation_id }}{% endmacro %}

{# Runs the model's statements in turn. Each commits by itself. #}
{% materialization steps, adapter="trino" %}
    {% if invocation_args_dict.get("empty") or invocation_args_dict.get("sample") %}
        {{ exceptions.raise_compiler_error("With --empty or --sample these steps would delete rows and not replace them.") }}
    {% endif %}
    {{ run_hooks(pre_hooks) }}
    {% for step in sql.split(next_step()) %}
        {% call statement("main", fetch_result=true) -%}
            {{ step }}
        {%- endcall %}
    {% endfor %}
    {{ run_hooks(post_hooks) }}
    {{ return({"relations": []}) }}
{% endmaterialization %}

{# Stands for a table that several procedures change, and runs nothing. #}
{% materialization shared_table, adapter="trino" %}
    {% call noop_statement("main", "OK") %}{% endcall %}
    {{ return({"relations": []}) }}
{% endmaterialization %}
