export const secret = (process.env.CASE_API_KEY = "s3cr3t/value+0123456789");
