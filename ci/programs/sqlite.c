/* Drives SQLite on a database in memory, and prints every result. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sqlite3.h"

/* SQLite insists on an operating system; this one has no files, no clock and no chance. */
static int no_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *opened) {
    file->pMethods = NULL;
    return SQLITE_CANTOPEN;
}

static int no_chance(sqlite3_vfs *vfs, int length, char *bytes) {
    memset(bytes, 0, length);
    return length;
}

static int no_clock(sqlite3_vfs *vfs, double *julian_day) {
    *julian_day = 2451545.0;
    return SQLITE_OK;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {
        .iVersion = 1, .szOsFile = sizeof(sqlite3_file), .mxPathname = 64, .zName = "none",
        .xOpen = no_file, .xRandomness = no_chance, .xCurrentTime = no_clock,
    };
    return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }

struct tm *localtime(const time_t *time) { return NULL; }

static sqlite3 *database;

static void expect(int status, int wanted) {
    if (status != wanted) {
        printf("status %d: %s\n", status, sqlite3_errmsg(database));
        exit(1);
    }
}

static int print_row(void *unused, int columns, char **values, char **names) {
    for (int i = 0; i < columns; i++)
        printf("%s%s", i ? "|" : "", values[i] ? values[i] : "NULL");
    printf("\n");
    return 0;
}

static void execute(const char *sql) { expect(sqlite3_exec(database, sql, print_row, NULL, NULL), SQLITE_OK); }

static void insert_voyages(int count) {
    sqlite3_stmt *insert;
    expect(sqlite3_prepare_v2(database, "INSERT INTO voyage VALUES (?, ?, ?, ?, ?)", -1, &insert, NULL), SQLITE_OK);
    unsigned long long state = 1;
    for (int id = 1; id <= count; id++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        char *name = sqlite3_mprintf("canoe-%05llu-%.2f", (state >> 20) % 50000, id / 8.0);
        sqlite3_bind_int(insert, 1, id);
        sqlite3_bind_int(insert, 2, 1 + (state >> 33) % 40);
        sqlite3_bind_text(insert, 3, name, -1, sqlite3_free);
        sqlite3_bind_double(insert, 4, (double)(state >> 44) / 1024.5);
        sqlite3_bind_int64(insert, 5, (sqlite3_int64)state >> 20);
        expect(sqlite3_step(insert), SQLITE_DONE);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
}

static const char *const queries[] = {
    "CREATE INDEX by_port ON voyage(port, miles); CREATE INDEX by_name ON voyage(name)",
    "SELECT count(*), sum(cargo), min(name), max(name), avg(miles), total(miles) FROM voyage",
    "SELECT port.name, count(*), round(avg(miles), 3), max(cargo) FROM port JOIN voyage ON voyage.port = port.id"
    "  GROUP BY port.id HAVING count(*) > 50 ORDER BY 3 DESC LIMIT 8",
    "SELECT a.id, b.id, a.miles - b.miles FROM voyage a JOIN voyage b ON a.port = b.port"
    "  AND b.miles BETWEEN a.miles - 0.05 AND a.miles AND a.id <> b.id ORDER BY 1, 2 LIMIT 8",
    "SELECT port.id, count(voyage.id) FROM port LEFT JOIN voyage ON voyage.port = port.id AND miles > 1000"
    "  GROUP BY 1 ORDER BY 2, 1 LIMIT 5",
    "SELECT * FROM (SELECT id, rank() OVER w, lag(cargo) OVER w, sum(miles) OVER (w ROWS 2 PRECEDING),"
    "  percent_rank() OVER w FROM voyage WINDOW w AS (PARTITION BY port ORDER BY miles)) WHERE id % 300 = 0",
    "SELECT count(*), group_concat(substr(name, 7, 5)) FROM voyage WHERE name LIKE '%-12_7%' OR name GLOB '*9999*'",
    "UPDATE voyage SET miles = miles * 1.5, name = upper(name) WHERE id % 3 = 0",
    "SAVEPOINT s; DELETE FROM voyage WHERE cargo < 0; SELECT count(*) FROM voyage; ROLLBACK TO s; RELEASE s",
    "SELECT count(DISTINCT port), printf('%.6e %10.3f %lld %x', sum(miles), max(miles), min(cargo), 48879) FROM voyage",
    "WITH RECURSIVE f(n, a, b) AS (SELECT 1, 0, 1 UNION ALL SELECT n + 1, b, a + b FROM f WHERE n < 90)"
    "  SELECT n, b, 1.0 * b / a FROM f WHERE n % 30 = 0",
    "SELECT 1e308 * 10, -1 / 3.0, 0.1 + 0.2, 4.9e-324, 9223372036854775807 + 1, CAST(-2.5e18 AS INTEGER), -7 % 3",
    "SELECT date('2000-02-28', '+2 days'), julianday('1969-07-20 20:17'), json_extract('{\"a\":[1,2.5]}', '$.a[1]')",
    "PRAGMA integrity_check",
};

int main(void) {
    expect(sqlite3_open(":memory:", &database), SQLITE_OK);
    execute("PRAGMA temp_store = MEMORY;"
            "CREATE TABLE port(id INTEGER PRIMARY KEY, name TEXT UNIQUE);"
            "CREATE TABLE voyage(id INTEGER PRIMARY KEY, port REFERENCES port, name TEXT, miles REAL, cargo INTEGER);"
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 42)"
            "  INSERT INTO port SELECT i, 'port ' || hex(i * i) FROM n;"
            "BEGIN");
    insert_voyages(2000);
    execute("COMMIT");
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++)
        execute(queries[i]);
    expect(sqlite3_exec(database, "INSERT INTO port VALUES (1, 'twice')", NULL, NULL, NULL), SQLITE_CONSTRAINT);
    printf("%s\n", sqlite3_errmsg(database));
    return sqlite3_close(database);
}
