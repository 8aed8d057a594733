#include "src/server/worker.h"

#include <pthread.h>
#include <stdatomic.h>

#define MOST_WAITING 16
#define LEAST_SECONDS 0.01
#define STACK_BYTES ((size_t)64 << 20)

typedef struct {
    web_worker *worker;
    web_request *request;
    web_question question;
    json_t *answer;
    GError *error;
} job;

// The main thread starts a thread for each job in turn, so the two share only the job that runs.
struct web_worker {
    amazons_context *context;
    double seconds;
    GQueue waiting;
    job *running;
    pthread_t thread;
    int64_t deadline;
    atomic_int ply;
};

static void start_next(web_worker *worker);

static void watch(const amazons_progress *progress, void *data)
{
    web_worker *worker = data;
    if (progress->ply >= 0)
        worker->ply = progress->ply;
    if (g_get_monotonic_time() > worker->deadline)
        amazons_context_cancel(worker->context, true);
}

web_worker *web_worker_new(amazons_context *context, double seconds)
{
    web_worker *worker = g_new0(web_worker, 1);
    worker->context = context;
    worker->seconds = seconds;
    amazons_context_set_stack(context, STACK_BYTES);
    amazons_context_set_progress(context, watch, worker);
    return worker;
}

static void finish(job *done)
{
    if (done->answer)
        web_answer(done->request, done->answer);
    else if (done->error)
        web_fail(done->request, done->error);
    else
        web_refuse(done->request, SOUP_STATUS_SERVICE_UNAVAILABLE, "the work was not started");
    g_free(done);
}

static gboolean on_done(void *data)
{
    web_worker *worker = data;
    pthread_join(worker->thread, NULL);
    finish(g_steal_pointer(&worker->running));
    start_next(worker);
    return G_SOURCE_REMOVE;
}

static void *work(void *data)
{
    job *self = data;
    web_worker *worker = self->worker;
    double seconds = worker->seconds;
    if (web_unpack(self->request->fields, &self->error, "{s?F}", "seconds", &seconds)) {
        amazons_context_set_time_limit(worker->context,
                                       MIN(MAX(seconds, LEAST_SECONDS), worker->seconds));
        self->answer = self->question(worker->context, self->request->fields, &self->error);
    }
    g_idle_add_full(G_PRIORITY_DEFAULT, on_done, worker, NULL);
    return NULL;
}

static void start_next(web_worker *worker)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (!worker->running && worker->waiting.length) {
        worker->running = g_queue_pop_head(&worker->waiting);
        worker->deadline = g_get_monotonic_time() + (int64_t)WEB_MOST_SECONDS * G_USEC_PER_SEC;
        worker->ply = -1;
        amazons_context_cancel(worker->context, false);
        if (pthread_create(&worker->thread, &attributes, work, worker->running) != 0)
            finish(g_steal_pointer(&worker->running));
    }
    pthread_attr_destroy(&attributes);
}

static void abandon(void *data)
{
    job *self = data;
    if (g_queue_remove(&self->worker->waiting, self))
        finish(self);
    else
        amazons_context_cancel(self->worker->context, true);
}

void web_worker_ask(web_worker *worker, web_request *request, web_question question)
{
    if (worker->waiting.length == MOST_WAITING) {
        web_refuse(request, SOUP_STATUS_SERVICE_UNAVAILABLE,
                   "too many requests are waiting: close some tabs");
        return;
    }
    job *next = g_new(job, 1);
    *next = (job){.worker = worker, .request = request, .question = question};
    web_hold(request, abandon, next);
    g_queue_push_tail(&worker->waiting, next);
    start_next(worker);
}

json_t *web_worker_status(const web_worker *worker)
{
    return json_pack("{si si}", "requests", (int)worker->waiting.length + (worker->running != NULL),
                     "ply", worker->running ? worker->ply : -1);
}

void web_worker_free(web_worker *worker)
{
    g_queue_clear_full(&worker->waiting, (GDestroyNotify)finish);
    amazons_context_cancel(worker->context, true);
    while (worker->running)
        g_main_context_iteration(NULL, true);
    amazons_context_free(worker->context);
    g_free(worker);
}
