package dev.costlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.FileRename;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
final class FeaturesTest {
    private static final String FEES = "models/fees.sql";

    @TempDir
    Path folder;

    private Editor editor;

    @BeforeEach
    void open() throws IOException {
        editor = Shop.open(folder);
    }

    @AfterEach
    void close() throws IOException {
        editor.close();
    }

    private List<String> hints(String sql) {
        editor.type(FEES, sql);
        return editor.hints(FEES).stream()
                .map(hint ->
                        hint.getPosition().getLine() + ": " + hint.getLabel().getLeft())
                .toList();
    }

    private String hover(String at) throws IOException {
        Hover hover = editor.documents()
                .hover(new HoverParams(editor.document(FEES), editor.find(FEES, at)))
                .join();
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    private List<String> definition(String name, String at) throws IOException {
        return editor
                .documents()
                .definition(new DefinitionParams(editor.document(name), editor.find(name, at)))
                .join()
                .getLeft()
                .stream()
                .map(found -> folder.relativize(Path.of(URI.create(found.getUri()))) + ":"
                        + found.getRange().getStart().getLine())
                .toList();
    }

    @Test
    void aLoopHasAHintAndItsModelALens() {
        assertThat(hints(Shop.LOOP)).containsExactly("0: x12 reads of orders");
        assertThat(editor.documents()
                        .codeLens(new CodeLensParams(editor.document(FEES)))
                        .join())
                .extracting(lens -> lens.getCommand().getTitle())
                .containsExactly("view · 12 reads of 1 table · rows x12 · large");
    }

    @Test
    void onlyAJoinThatCoversNoKeyIsManyToMany() {
        String sql = """
                with days as (select customer_id, ordered_at from {{ ref('orders') }} group by 1, 2)
                select 1 as one from {{ ref('orders') }} o
                join days d on o.customer_id = d.customer_id
                """;
        assertThat(hints(sql)).containsExactly("2: many-to-many");
        assertThat(hints(sql + " and o.ordered_at = d.ordered_at")).isEmpty();
    }

    @Test
    void onlyAnInputThatTheBoundMissesIsAllHistory() {
        assertThat(hints("""
                {{ config(materialized='incremental') }}
                select order_id, ordered_at from {{ ref('orders') }}
                {% if is_incremental() %} where ordered_at > (select max(ordered_at) from {{ this }}) {% endif %}
                union all select order_id, created_at from {{ source('shop', 'events') }}
                """)).containsExactly("3: all history");
    }

    @Test
    void aHoverDescribesARelationOrShowsARulesPage() throws IOException {
        editor.type(FEES, Shop.LOOP + "-- {{ source('shop', 'events') }}");

        assertThat(hover("orders"))
                .contains(
                        "incremental",
                        "db.core.orders",
                        "Size: large, since",
                        "Key: `order_id`",
                        "ordered by `ordered_at`");
        assertThat(hover("events")).contains("source", "db.shop.events");
        assertThat(hover("for kind")).startsWith("# union-loop");
        assertThat(hover("as amount")).isEmpty();
    }

    @Test
    void definitionsLeadToModelsSourcesAndMacros() throws IOException {
        editor.write("packages.yml", "packages: [{package: acme/tools, version: 1.0.0}]\n");
        editor.write("dbt_packages/tools/dbt_project.yml", "name: tools\n");
        editor.write("dbt_packages/tools/macros/one.sql", "\n{% macro one() %}1{% endmacro %}");
        editor.type(FEES, """
                {{ melt(ref("shop", "orders")) }} union all
                select melt( {{ tools.one() }}) from {{ source('shop', 'events') }}, {{ ref('nothing') }}
                """);
        editor.type("macros/more.sql", "{% macro more() %}{{ melt(ref('orders')) }}{% endmacro %}");

        assertThat(definition(FEES, "orders")).containsExactly("models/orders.sql:0");
        assertThat(definition(FEES, "events")).containsExactly("models/sources.yml:4");
        assertThat(definition(FEES, "melt(ref")).containsExactly("macros/melt.sql:0");
        assertThat(definition(FEES, "one()")).containsExactly("dbt_packages/tools/macros/one.sql:1");
        assertThat(definition("macros/more.sql", "orders")).containsExactly("models/orders.sql:0");
        assertThat(definition(FEES, "melt( ")).isEmpty();
        assertThat(definition(FEES, "nothing")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                Shop.LOOP,
                "select 1 as one\n  from raw.a cross join raw.b",
                "select 1 as one from {{ ref(\n'orders') }} cross join raw.b"
            })
    void ignoringAFindingHidesIt(String sql) throws IOException {
        editor.type(FEES, sql);
        CodeAction ignore = editor.actions(FEES).get(0);
        editor.type(FEES, editor.edited(FEES, ignore.getEdit()));

        assertThat(editor.text(FEES))
                .contains("costlint: ignore["
                        + ignore.getDiagnostics().get(0).getCode().getLeft() + "] say why");
        assertThat(editor.diagnostics(FEES)).isEmpty();
    }

    @Test
    void renamingAModelUpdatesAllThatNamesIt() throws IOException {
        editor.write("dbt_project.yml", Shop.PROJECT + "models:\n  shop:\n    orders: {+tags: orders}\n");
        editor.write("models/orders.yml", "models:\n  - name: \"orders\"\n    description: orders\n");
        editor.write(
                "tests/positive.sql", "select * from {{ ref(\"shop\", \"orders\") }}, {{ ref('other', 'orders') }}");
        editor.type(FEES, "-- orders\nselect * from {{ ref( 'orders' ) }}, {{ source('shop', 'orders') }}");

        WorkspaceEdit edit = rename("models/orders.sql", "models/sales.sql");

        assertThat(editor.edited(FEES, edit))
                .isEqualTo("-- orders\nselect * from {{ ref( 'sales' ) }}, {{ source('shop', 'orders') }}");
        assertThat(editor.edited("tests/positive.sql", edit))
                .contains("ref(\"shop\", \"sales\")", "ref('other', 'orders')");
        assertThat(editor.edited("models/orders.yml", edit)).contains("name: \"sales\"", "description: orders");
        assertThat(editor.edited("dbt_project.yml", edit)).contains("sales: {+tags: orders}");
        assertThat(editor.edited("models/orders.sql", edit)).startsWith("{{ config(alias='orders', materialized=");
    }

    @Test
    void aModelThatHasAnAliasGetsNoSecond() throws IOException {
        editor.write("models/orders.yml", "models: [{name: orders, config: {alias: all_orders}}]");

        assertThat(rename("models/orders.sql", "models/sales.sql").getChanges())
                .containsOnlyKeys(editor.uri("models/orders.yml"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "with o as (select * from {{ ref('orders') }} order by card) select sum(cash) as total from o | Remove this clause | }}) select",
                "select card from {{ ref('orders') }} where date(ordered_at) = '2024-03-01' | Filter on a range of the bare column | 2024-03-02"
            })
    void aFixMendsItsFinding(String sql, String title, String mended) throws IOException {
        editor.write("profiles.yml", "shop: {outputs: {prod: {type: postgres, database: db, schema: core}}}");
        editor.write(
                "models/orders.yml", "models: [{name: orders, columns: [{name: ordered_at, data_type: timestamp}]}]");
        editor.type(FEES, sql);
        CodeAction fix = editor.actions(FEES).get(0);
        editor.type(FEES, editor.edited(FEES, fix.getEdit()));

        assertThat(fix.getTitle()).isEqualTo(title);
        assertThat(editor.text(FEES)).contains(mended);
        assertThat(editor.diagnostics(FEES)).isEmpty();
    }

    @Test
    void movingAModelOrRenamingAMacroFileEditsNothing() {
        editor.type(FEES, Shop.LOOP);

        assertThat(rename("models/orders.sql", "models/core/orders.sql").getChanges())
                .isEmpty();
        assertThat(rename("macros/melt.sql", "macros/unpivot.sql").getChanges()).isEmpty();
    }

    private WorkspaceEdit rename(String from, String to) {
        return editor.server
                .getWorkspaceService()
                .willRenameFiles(new RenameFilesParams(List.of(new FileRename(editor.uri(from), editor.uri(to)))))
                .join();
    }

    @Test
    void theViewsShowUnsavedText() {
        editor.type(FEES, Shop.ORDERS);

        assertThat(editor.server.render(editor.document(FEES)).join())
                .contains("db.shop.raw_orders")
                .doesNotContain("where");
        assertThat(editor.server.renderIncremental(editor.document(FEES)).join())
                .contains("from db.core.fees");
        assertThat(editor.server.explain(editor.document(FEES)).join()).isEqualTo("the plan of fees");
        assertThat(editor.server.explain(editor.document("macros/melt.sql")).join())
                .contains("no SQL model");
        editor.type(FEES, "{% if");
        assertThat(editor.server.render(editor.document(FEES)).join()).contains("cannot be rendered", "fees.sql:1:");
    }
}
